scene_playground = Zona de juego
    .description = Toma una bola y lánzala. Pulsa E para alternar entre choques elásticos e inelásticos, y observa la energía total. Haz clic en una bola para cambiarla en pleno vuelo.

scene_head_on = Choque frontal
    .description = Tres pares chocan de frente. Las masas iguales intercambian sus velocidades; una bola ligera rebota en una pesada; una pesada arrolla a una ligera y sigue adelante. Pulsa E y reinicia para ver lo mismo con restitución 0,5.
    .name_equal_moving = igual, móvil
    .name_equal_at_rest = igual, quieta
    .name_light_moving = ligera, móvil
    .name_heavy_at_rest = pesada, quieta
    .name_heavy_moving = pesada, móvil
    .name_light_at_rest = ligera, quieta

scene_glancing = Choque oblicuo
    .description = Una bola golpea de refilón a otra de igual masa. Solo se transmite la componente de la velocidad en la línea de los centros, así que las dos salen en ángulo recto, a 1,8 y 2,4 m/s.
    .name_striker = proyectil
    .name_target = objetivo

scene_pool_break = Saque de billar
    .description = Una mesa de tamaño real, vista desde arriba; la amortiguación hace de paño. Baja el ritmo a 1/16 y mira cómo el golpe recorre el triángulo. Luego reinicia, y arrastra la punta de la flecha de la bola blanca para hacer tu propio saque.
    .name_cue = blanca

scene_gas = Gas caliente y gas frío
    .description = Bolas naranjas rápidas a la izquierda, azules lentas a la derecha. Los choques reparten la energía hasta que los colores no se distinguen por su rapidez, y el total no cambia en ninguna cifra mostrada.

scene_own_gravity = Cada uno con su gravedad
    .description = La gravedad o la amortiguación propia de un cuerpo sustituye a la del mundo. Desde la izquierda: la Tierra (la del mundo), Marte, la Luna, ninguna y hacia arriba; luego otra vez la Tierra, con amortiguación de 0,5; 2 y 6 por segundo. Haz clic en una bola para ver qué valores son suyos.
    .name_earth = Tierra
    .name_mars = Marte
    .name_moon = Luna
    .name_weightless = sin peso
    .name_upward = hacia arriba
    .name_in_air = en aire
    .name_in_water = en agua
    .name_in_honey = en miel

scene_groups_and_layers = Grupos y capas
    .description = Las bolas naranjas están en la capa 1 y las azules en la capa 2, así que los colores se atraviesan. La bola grande y las verdes están en ambas capas y chocan con todas, pero las verdes comparten un grupo y no chocan entre sí. Las paredes las detienen a todas.
    .name_on_both_layers = en ambas capas

scene_pile = Un montón
    .description = 240 bolas caen, se golpean y quedan en reposo. Arrastra una a través del montón, o pulsa E y lánzale una: en el modo Elástico, ni siquiera un montón quita energía.

scene_dominoes = Dominó
    .description = Cada ficha es un doceavo más alta que la anterior. Un toque a la más pequeña derriba una con diez veces su masa, porque cada caída libera más energía de la que necesita la siguiente.

scene_tower = Una torre para derribar
    .description = Se queda totalmente quieta hasta que hagas algo. Lánzale la pesada bola naranja, o quita un pilar.
    .name_wrecker = demoledora

scene_galton_board = Tablero de Galton
    .description = En cada clavo, la bola va a la izquierda o a la derecha. Ningún camino se puede prever, pero juntos forman una campana en las casillas.

scene_race = Deslizar o rodar
    .description = Tres planos inclinados de 15°. El bloque desliza sin rozamiento, con g sen 15° = 2,54 m/s². El disco también debe ganar giro, y alcanza dos tercios de eso; el aro, con toda su masa en el borde, la mitad.
    .name_block = bloque
    .name_disc = disco
    .name_hoop = aro

scene_drum = Tambor giratorio
    .description = El tambor es un polígono cóncavo de masa infinita, así que sigue girando lleve lo que lleve. Haz clic en él y cambia su velocidad angular: a 3 rad/s, la carga deja de caer y gira con él.
    .name_drum = tambor

scene_shape_gas = Un gas de formas
    .description = Al principio nada gira. Los choques excéntricos pasan energía a la rotación, hasta que las formas con vértices tienen en ella cerca de un tercio de su energía, mientras el total se conserva. Los discos nunca empiezan a girar: sin rozamiento, nada les aplica torque.

scene_cradle = Bolas colgantes
    .description = Entra una bola, sale una bola: el único resultado que conserva el momento lineal y la energía mientras el golpe pasa de par en par. Pausa, levanta dos bolas y prueba otra vez, o pulsa E para ver cómo se apaga.
    .name_ball_1 = bola 1
    .name_ball_2 = bola 2
    .name_ball_3 = bola 3
    .name_ball_4 = bola 4
    .name_ball_5 = bola 5

scene_pendulum_waves = Ondas de péndulos
    .description = El péndulo más largo oscila 15 veces por minuto, el siguiente 16, y así hasta 29. Van formando serpientes y filas, y tras exactamente 60 s se alinean de nuevo.

scene_double_pendulum = Péndulo doble y su gemelo
    .description = La punta de la derecha parte desplazada una décima de milímetro. Durante unos segundos los dos se mueven igual; después no tienen nada en común. Eso es el caos, y aun así cada reinicio lo repite exactamente.
    .name_left_elbow = codo izquierdo
    .name_left_tip = punta izquierda
    .name_right_elbow = codo derecho
    .name_right_tip = punta derecha

scene_coupled_springs = Osciladores acoplados
    .description = Dos osciladores iguales, unidos por un resorte débil. Solo el de la izquierda empieza moviéndose, pero en unos 8 s cede todo su movimiento al de la derecha, y luego lo recupera.
    .name_left = izquierdo
    .name_right = derecho

scene_ballistic_pendulum = Péndulo balístico
    .description = Un proyectil de 200 g a 20 m/s se incrusta en un bloque de 1,8 kg. El momento lineal se conserva, así que parten a 2 m/s y suben 20 cm; nueve décimos de la energía se pierden en el choque. Pulsa Espacio para disparar.
    .name_block = bloque
    .name_pellet = proyectil

scene_rope_bridge = Puente de cuerdas
    .description = Tablones atados con cuerdas cortas. El puente cede con cada carga, y cuanto más plano cuelga, más deben tirar las cuerdas. Haz clic en una cuerda para leer su tensión, o elimina una.
    .name_boulder = roca
    .name_crate = cajón

scene_cart = Carrito con motor
    .description = Cada rueda va unida al carrito con un motor. Haz clic en un eje para cambiar su velocidad o su torque: con poco torque el carrito se atasca en un resalto, y con poco rozamiento sus ruedas patinan.
    .name_road = camino
    .name_cart = carrito
    .name_rear_wheel = rueda trasera
    .name_front_wheel = rueda delantera
    .name_parcel = paquete

scene_blob = Gelatina
    .description = Trece bolas y 36 resortes forman una gelatina. Tómala y lánzala contra una pared, o selecciona sus resortes y hazla más firme o más blanda.
    .name_heart = centro

scene_car = Conduce un auto
    .description = Mantén → para avanzar y ← para frenar o retroceder. Tras las colinas hay una pila de cajones. Haz clic en un eje para cambiar su motor.
    .name_tree = árbol
    .name_ground = terreno
    .name_road = camino
    .name_car = auto
    .name_rear_wheel = rueda trasera
    .name_front_wheel = rueda delantera
    .name_crate = cajón

scene_lander = Alunizaje
    .description = Mantén ↑ para encender el motor, y ← o → para girar. Sobrevuela la montaña y pósate en la plataforma verde a menos de 1 m/s.
    .name_earth = Tierra
    .name_moon = luna
    .name_start = salida
    .name_pad = plataforma
    .name_lander = módulo

scene_pool_table = Mesa de billar
    .description = Espacio hace el saque. Cuando las bolas se detengan, pausa, haz clic en la blanca y arrastra la punta de su flecha para apuntar el siguiente tiro. El paño es amortiguación, y lo que entra en una tronera se queda ahí.
    .name_frame = armazón
    .name_cloth = paño
    .name_pocket = tronera
    .name_pocket_rim = borde de tronera
    .name_cushion = banda
    .name_cue_ball = bola blanca

scene_marble_run = Circuito de canicas
    .description = Ocho canicas ruedan por las ondas, toman dos curvas y pasan por una rueda de paletas hasta el cuenco. Las pistas son arcos de verdad: arrastra un tramo para curvarlo, o dibuja más con la herramienta Pista.
    .name_waves = ondas
    .name_first_bend = primera curva
    .name_second_bend = segunda curva
    .name_bowl = cuenco
    .name_wheel = rueda

scene_planets = Del polvo a los planetas
    .description = 120 granos pegajosos orbitan una estrella y se atraen. Los que se tocan quedan unidos, y cuanto más crece un grumo, más recoge.
    .name_star = estrella

scene_truss_bridge = Puente de celosía
    .description = Mantén → para cruzar y ← para volver. Cada barra se rompe a 40 kN, y su color muestra su carga. Haz más pesado el camión: ¿qué barra cede primero?
    .caption_1 = Masa del camión
    .name_truck = camión
    .name_rear_wheel = rueda trasera
    .name_front_wheel = rueda delantera

scene_trebuchet = Fundíbulo
    .description = Pulsa Espacio para lanzar. El contrapeso cae, el brazo voltea la honda, y esta se suelta cuando su tensión alcanza una fuerza dada. Cambia esa fuerza para apuntar.
    .caption_1 = La honda se suelta a
    .name_arm = brazo
    .name_counterweight = contrapeso
    .name_stone = piedra

scene_pendulum_clock = Reloj de péndulo
    .description = La pesa mueve una rueda de 30 dientes. El áncora deja pasar uno cada 2 s, y recibe un pequeño empujón que mantiene el péndulo en marcha. Así, la aguja da una vuelta por minuto. Más peso amplía la oscilación, pero apenas cambia el ritmo.
    .caption_1 = Pesa motriz
    .name_bob = lenteja
    .name_barrel = tambor
    .name_escape_wheel = rueda de escape
    .name_anchor = áncora
    .name_pinion = piñón
    .name_hand = aguja
    .name_weight = pesa

scene_roller_coaster = Montaña rusa
    .description = Solo su rapidez mantiene el vagón en la vía. Sin rozamiento pasa el rizo, sube hasta la altura de la que partió y regresa. Añade amortiguamiento hasta que ya no dé la vuelta.
    .caption_1 = Amortiguamiento
    .name_track = vía
    .name_car = vagón
    .name_rear_wheel = rueda trasera
    .name_front_wheel = rueda delantera

scene_moving_target = Blanco móvil
    .description = Lanza la bola sobre el muro y dentro del blanco verde, que no espera. Apunta con los deslizadores y pulsa Espacio. El reloj se detiene cuando aciertas.
    .caption_1 = Ángulo
    .caption_2 = Rapidez
    .name_target = blanco
    .name_ball = bola

scene_soft_landing = Aterrizaje suave
    .description = La sonda cae 12 m hacia la Luna. Su motor se enciende una vez, empuja con el triple de su peso y se apaga cuando acaba la caída. Elige la altura a la que se enciende, para posarte a menos de 1 m/s. El reloj se detiene si lo logras.
    .caption_1 = Altura de encendido
    .caption_2 = Contacto
    .name_probe = sonda

scene_ring_the_bell = Toca la campana
    .description = Una fuerza de solo 1 N mece un bloque de 1 kg en un resorte de 9 N/m. Encuentra el ritmo que lo lleva hasta la campana. El reloj se detiene cuando suena.
    .caption_1 = Ritmo, en rad/s
    .name_bell = campana
    .name_block = bloque

scene_lessons_01_head_on = Choque frontal elástico
    .description = Pulsa Espacio para iniciar.
    .question = Una bola de 0,5 kg a 1 m/s choca frontal y elásticamente con una de 1,5 kg a −0,5 m/s. ¿Con qué velocidad sale cada una?
    .answer =
        El momento lineal se conserva: 0,5 v₁ + 1,5 v₂ = 0,5 × 1 − 1,5 × 0,5 = −0,25 kg·m/s. Se separan tan rápido como se acercaban: v₂ − v₁ = 1,5 m/s.
        Así, la bola ligera sale con v₁ = −1,25 m/s y la pesada con v₂ = 0,25 m/s. La energía cinética es 0,4375 J antes y después.
    .caption_1 = Masa derecha
    .caption_2 = Velocidad final de la bola ligera
    .name_light = ligera
    .name_heavy = pesada

scene_lessons_02_lost_energy = ¿Adónde fue la energía?
    .description = El mismo par del choque frontal, con restitución 0,5.
    .question = Las bolas de 0,5 y 1,5 kg chocan a 1 y −0,5 m/s, y se separan con la mitad de la velocidad de acercamiento. ¿Con qué velocidad sale cada una, y adónde fue la energía?
    .answer =
        El momento lineal sigue siendo −0,25 kg·m/s, pero v₂ − v₁ = 0,5 × 1,5 = 0,75 m/s. Así, v₁ = −0,6875 m/s y v₂ = 0,0625 m/s.
        De 0,4375 J quedan 0,1211 J. Con la masa reducida μ = 0,375 kg, el choque disipó ½ μ (1 − e²) u² = ½ × 0,375 × 0,75 × 1,5² = 0,3164 J. En bolas reales, eso se vuelve calor y sonido.
    .caption_1 = Restitución
    .caption_2 = Energía disipada en el choque
    .name_light = ligera
    .name_heavy = pesada

scene_lessons_03_right_angle = Salida en ángulo recto
    .description = Espacio inicia, y se detiene en el choque. Púlsalo otra vez para seguir.
    .question = Una bola a 2 m/s golpea a otra igual, en reposo, a un radio de distancia de su centro. ¿Qué ángulo forman sus trayectorias tras el choque?
    .answer =
        90°, en cualquier choque oblicuo. Las masas iguales intercambian las componentes normales de sus velocidades: la bola objetivo se lleva toda esa componente, y la blanca solo conserva la tangencial.
        Aquí la normal está a 30°: el objetivo sale a 2 cos 30° = 1,732 m/s, y la blanca a 2 sen 30° = 1 m/s.
    .caption_1 = Desvío del centro
    .caption_2 = Rapidez final del objetivo
    .name_cue = blanca
    .name_target = objetivo

scene_lessons_04_centre_of_mass = Desde el centro de masas
    .description = La cámara sigue al centro de masas. Mostrar > Sistema de referencia lo cambia.
    .question = Una bola de 1 kg a 2 m/s choca oblicua y elásticamente con una de 3 kg en reposo. Vistas desde su centro de masas, ¿qué rapidez tiene cada una antes del choque, y después?
    .answer =
        El centro de masas se mueve todo el tiempo a (1 × 2 + 3 × 0) / 4 = 0,5 m/s. Desde él, la bola ligera llega a 1,5 m/s y la pesada a 0,5 m/s, con momentos lineales iguales y opuestos.
        Deben seguir siendo iguales y opuestos, y la energía también se conserva. Así que después siguen yendo a 1,5 y 0,5 m/s: el choque solo gira la recta en la que se mueven.
    .caption_1 = Masa en reposo
    .name_light = ligera
    .name_heavy = pesada

scene_lessons_05_sticking = Pegarse fuera del centro
    .description = La bola que se mueve es pegajosa.
    .question = Un disco de 1 kg y radio 0,25 m, a 2 m/s, se pega a otro igual que está a 0,25 m de su trayectoria. Ninguno giraba. ¿Cómo se mueve el conjunto?
    .answer =
        El momento lineal da 1 m/s. Respecto al centro de masas, el momento angular era 1 × 2 × 0,125 = 0,25 kg·m²/s, y se conserva.
        El momento de inercia del conjunto es 2 × (½ m r² + m r²) = 0,1875 kg·m², así que gira a 0,25 / 0,1875 = 1,333 rad/s. De los 2 J, 1 J sigue como traslación y 0,167 J como rotación. La gráfica toma cada disco por separado, así que cuenta 0,111 J de esa rotación como traslación: sus centros giran uno en torno al otro.
    .caption_1 = Línea de la masilla
    .caption_2 = Velocidad angular del conjunto
    .name_putty = masilla
    .name_target = objetivo

scene_lessons_06_bouncing = ¿Hasta cuándo rebota?
    .description = La tasa es de 10 000 pasos por segundo, para que cuenten los últimos rebotes, muy pequeños.
    .question = Una bola se suelta desde 2 m, y cada rebote conserva 0,8 de su rapidez. Rebota infinitas veces. ¿Llega a detenerse?
    .answer =
        Sí. La primera caída dura t = √(2h/g) = 0,6386 s, y cada vuelo siguiente dura 0,8 del anterior: 2t × 0,8; 2t × 0,8²; y así sucesivamente.
        Esa serie geométrica tiene suma finita: t (1 + e) / (1 − e) = 0,6386 × 9 = 5,747 s.
    .caption_1 = Restitución
    .name_ball = bola
    .name_bounces = Rebotes

scene_lessons_07_stacked_balls = Bola ligera sobre una pesada
    .description = Todos los rebotes son elásticos.
    .question = Una bola de 1 kg está sobre una de 3 kg, y ambas se sueltan desde 1 m. ¿Cuánto sube la ligera tras el rebote?
    .answer =
        4 m. Ambas llegan con v = 4,43 m/s. La pesada rebota primero, y se encuentra con la ligera a una velocidad de acercamiento de 2v.
        Con masas de 3 a 1, la pesada se para en seco y la ligera sube con 2v. La altura es proporcional al cuadrado de la rapidez, así que sube cuatro veces lo que cayó: de y = 0 a y = 4 m.
    .caption_1 = Masa de abajo
    .caption_2 = Cuánto sube la bola ligera
    .name_heavy = pesada
    .name_light = ligera

scene_lessons_08_cradle = Péndulo de Newton
    .description = Cinco bolas iguales en varillas de 2 m.
    .question = Una bola baja 0,4 m y golpea la fila. Dos bolas que salieran con la mitad de su rapidez conservarían el momento lineal. ¿Por qué sale solo una, y hasta qué altura sube?
    .answer =
        La bola llega con √(2 g h) = 2,80 m/s. Dos bolas con la mitad de esa rapidez tendrían solo la mitad de su energía cinética.
        Cada choque es entre masas iguales, que intercambian sus velocidades; así el golpe recorre la fila y deja cada bola en reposo. La última sale a 2,80 m/s y sube 0,4 m.
    .caption_1 = Primera masa
    .caption_2 = Cuánto sube la última bola
    .name_first = primera
    .name_second = segunda
    .name_third = tercera
    .name_fourth = cuarta
    .name_last = última

scene_lessons_09_ballistic_pendulum = El péndulo balístico
    .description = Baja el ritmo para ver volar la bala.
    .question = Una bala de 50 g a 100 m/s se incrusta en un bloque colgante de 1,95 kg. ¿Hasta qué altura suben?
    .answer =
        En el choque se conserva el momento lineal: V = 0,05 × 100 / 2 = 2,5 m/s. En la subida se conserva la energía: h = V² / 2g = 0,3186 m.
        Solo con la energía saldrían 12,7 m, pero de los 250 J de la bala solo quedan 6,25 J tras el choque.
    .caption_1 = Rapidez de la bala
    .caption_2 = Cuánto suben
    .name_bullet = bala
    .name_block = bloque

scene_lessons_10_terminal_speed = Velocidad límite
    .description = Cada bola tiene su propia amortiguación k, de modo que dv/dt = g − k v.
    .question = Dos bolas caen desde el reposo, con amortiguación de 2 y 4 por segundo. ¿En qué velocidad se estabiliza cada una, y en cuánto tiempo?
    .answer =
        La velocidad deja de cambiar cuando k v = g; así, v = g / k: 4,905 m/s y 2,4525 m/s.
        Mientras tanto, v = (g / k) (1 − exp(−k t)), que llega al 63% de ese valor tras 1 / k: 0,5 s y 0,25 s.
    .caption_1 = Velocidad límite con k = 2

scene_lessons_11_pi = Choques que calculan π
    .description = El último choque llega pasados 10 s. Entonces reinicia, dale 1e6 kg a la bola pesada y ejecuta otra vez.
    .question = Una bola de 10 000 kg empuja a una de 1 kg contra una pared, sin ninguna pérdida. ¿Cuántos choques hay, contando los de la pared, hasta que la bola pesada se aleja?
    .answer =
        314. Representa √M × V frente a √m × v: la energía constante mantiene ese punto en una circunferencia, y cada choque lo hace avanzar el mismo ángulo, θ = arctan √(m / M), cerca de 0,01.
        Los choques terminan al completar media vuelta, así que hay tantos como veces cabe θ en π. Una razón de masas de un millón da 3141.
    .caption_1 = Masa pesada
    .caption_2 = Número de choques
    .name_light = ligera
    .name_heavy = pesada
    .name_impacts = Choques

scene_lessons_12_maxwell_boltzmann = Un gas halla su distribución
    .description = 480 bolas iguales, coloreadas por su rapidez.
    .question = Cada bola tiene 1 kg y parte a exactamente 2 m/s, y no se pierde energía. ¿Seguirá siendo 2 m/s la rapidez media?
    .answer =
        No. Los choques conservan la media de ½ m v², que es kT = 2 J, pero reparten las velocidades según la curva de Maxwell–Boltzmann f(v) = (m v / kT) exp(−m v² / 2kT).
        Su máximo está en √(kT / m) = 1,41 m/s y su media en √(π kT / 2m) = 1,77 m/s. Una fracción de 1 − 1/e, o el 63%, va a menos de 2 m/s.

scene_lessons_13_best_angle = El mejor ángulo de tiro
    .description = Apunta con los deslizadores y pulsa Espacio. O deja que el barrido pruebe todos los ángulos.
    .question = Una bola de 1 kg se lanza desde un suelo plano a 14 m/s. ¿Qué ángulo da el mayor alcance? Con aire, ¿el mejor ángulo es mayor o menor?
    .answer =
        45° sin aire. El vuelo dura 2 v sen θ / g, con v cos θ en horizontal, así que el alcance es v² sen 2θ / g: 17,30 m a 60°, y como mucho 19,98 m. Los ángulos que suman 90° tienen el mismo alcance.
        El aire quita rapidez todo el tiempo, así que conviene avanzar pronto: el mejor ángulo es menor. Con un arrastre de 0,1 kg/m es de 39°, y el alcance solo de 8,82 m.
    .caption_1 = Ángulo
    .caption_2 = Arrastre del aire
    .caption_3 = El alcance
    .name_shot = proyectil

scene_lessons_14_hidden_mass = Pésalo con un choque
    .description = El choque es elástico, y la pista no tiene rozamiento.
    .question = Nadie sabe qué hay en el cajón. Haz chocar el carrito contra él, y halla su masa a partir de las velocidades de antes y después.
    .answer =
        2,2 kg. El cajón gana el momento lineal que pierde el carrito. Un carrito de 1 kg pasa de 2 a −0,75 m/s y pierde 2,75 kg·m/s; el cajón sale a 1,25 m/s, así que su masa es 2,75 / 1,25.
        O usa el deslizador como balanza: el carrito solo se para en seco cuando tiene la misma masa que el cajón.
    .caption_1 = Masa del carrito
    .caption_2 = Rapidez del carrito
    .name_cart = carrito
    .name_crate = cajón

scene_lessons_15_pendulum = El periodo de un péndulo
    .description = Cambia un deslizador cada vez, y compara los ensayos.
    .question = Una esfera de 1 kg en una varilla de 1 m recibe un empujón. ¿Cuánto tarda en ir y volver? Entre la longitud, la masa, el empujón y la gravedad, ¿qué cambia ese tiempo?
    .answer =
        La longitud y la gravedad: T = 2π √(L / g) = 2,006 s para oscilaciones pequeñas. Cuadruplicar la longitud duplica el periodo, y una ley de potencia ajustada al barrido tiene n = 0,5.
        La masa no cambia nada, pues el peso y la inercia crecen a la par con ella. El empujón apenas importa: esta oscilación de 15° dura 2,014 s, y una de 90° solo un 18% más.
    .caption_1 = Longitud
    .caption_2 = Masa
    .caption_3 = Empujón
    .caption_4 = Gravedad
    .caption_5 = El periodo
    .name_bob = esfera

scene_lessons_16_force_and_mass = Fuerza, masa y aceleración
    .description = La pista no tiene rozamiento.
    .question = Un carrito de 1 kg lleva una carga de 1 kg. Una fuerza de 2 N tira de él durante 2 s, y luego cesa. ¿Qué velocidad tiene entonces, y qué hace después?
    .answer =
        a = F / m = 2 N / 2 kg = 1 m/s²; tras 2 s va a 2 m/s y ha recorrido ½ a t² = 2 m. Sin fuerza, conserva esa velocidad hasta el tope.
        El doble de fuerza da el doble de aceleración, y el doble de masa total da la mitad.
    .caption_1 = Fuerza
    .caption_2 = Carga
    .caption_3 = Velocidad tras 2 s
    .name_leg = pata
    .name_track = pista
    .name_buffer = tope
    .name_cart = carrito
    .name_left_wheel = rueda izquierda
    .name_right_wheel = rueda derecha
    .name_load = carga

scene_lessons_17_slipping = ¿Cuándo resbala?
    .description = El tablón se inclina despacio, hasta 40°.
    .question = Un bloque está sobre un tablón, con coeficiente de rozamiento estático 0,5 y cinético 0,3. ¿Con qué ángulo resbala? ¿Aguantaría más un bloque más pesado?
    .answer =
        Aguanta mientras m g sen θ ≤ μ m g cos θ, así que resbala cuando tan θ = 0,5: θ = 26,6°. La masa se cancela.
        Al deslizar, el rozamiento baja a su valor cinético, y arranca con g (sen θ − 0,3 cos θ) = 1,75 m/s².
    .caption_1 = Rozamiento estático
    .caption_2 = Masa
    .name_stand = soporte
    .name_floor = suelo
    .name_scale = escala
    .name_plank = tablón
    .name_block = bloque

scene_lessons_18_atwood = Máquina de Atwood
    .description = La cuerda y las poleas no tienen masa.
    .question = Dos pesas de 1,1 y 0,9 kg cuelgan de una misma cuerda. ¿Cuál es su aceleración, y cuál es la tensión de la cuerda?
    .answer =
        La diferencia de los pesos acelera la suma de las masas: a = g (1,1 − 0,9) / (1,1 + 0,9) = 0,981 m/s², un décimo de la caída libre. La bajada de 1,5 m dura 1,749 s.
        La cuerda tira de ambas con 0,9 (g + a) = 9,71 N, un valor entre sus dos pesos.
    .caption_1 = Masa izquierda
    .caption_2 = Aceleración de la pesa ligera
    .name_frame = armazón
    .name_bracket = soporte
    .name_floor = suelo
    .name_heavy = pesada
    .name_light = ligera

scene_lessons_19_explosion = Explosión de dos carritos
    .description = El resorte solo empuja, y la pista no tiene rozamiento.
    .question = Un resorte que almacena 1,5 J separa un carrito de 1 kg de otro que, con su carga, tiene 3 kg. ¿Con qué velocidad sale cada uno? El ligero tiene el triple de distancia por recorrer: ¿cuál llega antes a su tope?
    .answer =
        El momento lineal sigue siendo cero, así que el carrito ligero tiene el triple de rapidez. ½ × 1 × (3v)² + ½ × 3 × v² = 1,5 J da −1,5 m/s y 0,5 m/s.
        Llegan a la vez, y hasta entonces el centro de masas no se mueve. El carrito ligero se lleva tres cuartos de la energía.
    .caption_1 = Carga
    .caption_2 = Constante elástica
    .caption_3 = Velocidad del carrito ligero
    .name_leg = pata
    .name_track = pista
    .name_buffer = tope
    .name_light = ligero
    .name_light_left_wheel = rueda izq. del ligero
    .name_light_right_wheel = rueda der. del ligero
    .name_heavy = pesado
    .name_heavy_left_wheel = rueda izq. del pesado
    .name_heavy_right_wheel = rueda der. del pesado
    .name_load = carga

scene_lessons_20_loop = Rizar el rizo
    .description = La pista no tiene rozamiento.
    .question = El centro de la bola recorre una circunferencia de 5 m de radio. A 14,5 m/s tiene energía para subir los 10 m hasta arriba. ¿Completa la vuelta? ¿Cuál es la menor rapidez con la que lo logra?
    .answer =
        No: se despega de la pista 49° por encima del nivel del centro. La pista solo puede empujar, así que arriba la gravedad no debe superar v² / R, e incluso allí la bola necesita v² = g R.
        Suma 4 g R por la subida: v = √(5 g R) = 15,66 m/s abajo.
    .caption_1 = Rapidez
    .name_strut = puntal
    .name_ground = terreno
    .name_loop = rizo
    .name_ball = bola

scene_lessons_21_kepler = Leyes de Kepler
    .description = El estroboscopio destella una vez por segundo. Las órbitas grises son solo dibujos.
    .question = El planeta gira en torno al sol a 1 m, una vuelta cada 2 s. La distancia del cometa va de 1,6 a 6,4 m. ¿Cuánto dura el año del cometa, y cuánto más lento va en el afelio?
    .answer =
        Su órbita es una elipse con el sol en un foco, y semieje mayor a = (1,6 + 6,4) / 2 = 4 m. T² es proporcional a a³, así que su año dura 2 s × √64 = 16 s.
        Barre áreas iguales en tiempos iguales: cuatro veces más lejos, tiene un cuarto de sus 3,142 m/s, es decir, 0,785 m/s.
    .caption_1 = El año del cometa
    .name_sun = sol
    .name_planet = planeta
    .name_comet = cometa

scene_lessons_22_resonance = Resonancia
    .description = Los deslizadores y el barrido cambian la pesa del medio.
    .question = Pesas de 0,5 kg, 1 kg y 2 kg cuelgan de resortes iguales de 39,5 N/m, con amortiguación de 0,5 N·s/m. Una fuerza de 2 N sacude cada una, una vez por segundo. ¿Cuál oscila más, y con qué amplitud?
    .answer =
        La del medio: su frecuencia natural √(k / m) / 2π es 1 Hz, así que la fuerza siempre empuja en el sentido del movimiento. Solo la limita la amortiguación, en F / (c ω) = 0,6366 m.
        Las otras, de frecuencias naturales 1,41 y 0,71 Hz, se estabilizan en 0,100 y 0,050 m.
    .caption_1 = Frecuencia
    .caption_2 = Amortiguación
    .caption_3 = La mayor amplitud
    .name_beam = viga
    .name_light = ligera
    .name_middle = media
    .name_heavy = pesada

scene_lessons_23_floating = ¿Qué flota, y cuánto?
    .description = Cada bloque mide 0,5 m de alto.
    .question = Cuatro bloques caen en agua de 1000 kg/m². ¿Cuáles flotan, y qué parte de cada uno queda sumergida?
    .answer =
        Un bloque se hunde hasta desalojar su propio peso en agua, así que la fracción sumergida es su densidad entre la del agua: el 25% del corcho, el 60% de la madera y el 91,7% del hielo. El centro de la madera queda bajo la superficie, en y = −0,05 m.
        La piedra se hunde, y el fondo soporta el 60% de su peso que no soporta el agua.
    .caption_1 = Dens. agua
    .caption_2 = Dens. madera
    .caption_3 = Altura del centro de la madera
    .name_cork = corcho
    .name_wood = madera
    .name_ice = hielo
    .name_stone = piedra

scene_lessons_24_gas_law = La ley de los gases
    .description = Una fuerza constante sostiene el pistón contra el gas.
    .question = 128 moléculas a una temperatura kT = 2 J ocupan 8 × 4 m. ¿Qué presión ejercen sobre el pistón? ¿Qué le pasa al gas si empujas más fuerte?
    .answer =
        p A = N k T da 128 × 2 J / 32 m² = 8 N/m. Las propias moléculas ocupan algo de espacio, lo que añade un 6%, así que el pistón se equilibra un poco más afuera, con 33 N / 4 m = 8,25 N/m.
        Empuja más fuerte, y el área se reduce. El trabajo calienta el gas, y p A / k T se mantiene cerca de N.
    .caption_1 = Fuerza
    .caption_2 = La presión media
    .name_cylinder = cilindro
    .name_piston = pistón

scene_lessons_25_moon = El mes de la Luna
    .description = Los tamaños y las distancias son los reales. Cada segundo muestra 3 días, y el estroboscopio destella una vez al día.
    .question = La Luna, de 7,342e22 kg, está a 384 400 km de la Tierra, de 5,972e24 kg. Con G = 6,674e−11 N·m²/kg², ¿cuántos días tarda en dar una vuelta?
    .answer =
        La gravedad curva su trayectoria en un círculo: T = 2π √(r³ / G (M + m)) = 27,29 días.
        Cuentan las dos masas, porque la Tierra también gira en torno al centro de masa. Solo con la suya saldrían 27,45 días.
    .caption_1 = Rapidez de la Luna
    .caption_2 = El mes
    .name_earth = Tierra
    .name_moon = Luna

scene_lessons_26_geostationary = Una órbita geoestacionaria
    .description = Cada segundo muestra 3 horas. La raya de la Tierra gira con ella. Los satélites son demasiado pequeños para verlos, y se dibujan como puntos.
    .question = Un satélite de TV gira sobre el ecuador, a 42 164 km del centro de la Tierra. Con G M = 3,986e14 m³/s², ¿cuántas horas tarda en dar una vuelta? ¿Por qué se pone justo ahí?
    .answer =
        T = 2π √(r³ / G M) = 23,93 h, a 3075 m/s. La Tierra da una vuelta en el mismo tiempo, así que el satélite queda sobre un mismo lugar, y la antena no tiene que moverse.
        Ningún otro radio sirve: el GPS, a 26 560 km, da la vuelta en 11,97 h.
    .caption_1 = Distancia
    .caption_2 = Una vuelta
    .name_earth = Tierra
    .name_satellite = satélite
    .name_gps = GPS

scene_lessons_27_halley = El cometa Halley
    .description = Cada segundo muestra 8 años. Las órbitas grises son solo dibujos: acércate al Sol para encontrar la de la Tierra.
    .question = La Tierra gira en torno al Sol a 1 ua, una vez al año. El cometa pasa a 0,586 ua de él, a 54,57 km/s, y se aleja hasta 35,1 ua. ¿Al cabo de cuántos años vuelve? ¿Qué rapidez tiene en el afelio?
    .answer =
        El semieje mayor es a = (0,586 + 35,1) / 2 = 17,843 ua. T² es proporcional a a³, así que T = 75,37 años.
        En los dos extremos r v vale lo mismo, y quedan 911 m/s. Por eso pasa casi la mitad del tiempo más allá de Neptuno.
    .caption_1 = Rapidez inicial
    .caption_2 = El año del cometa
    .name_sun = Sol
    .name_comet = cometa
    .name_jupiter = Júpiter
    .name_neptune = Neptuno

scene_lessons_28_rutherford = La dispersión de Rutherford
    .description = Cada segundo muestra 10 zs, es decir, 1e−20 s. El núcleo de oro está fijo.
    .question = Una partícula alfa de carga 2 e y energía 5 MeV vuela hacia un núcleo de oro de carga 79 e. ¿Cuánto podría acercarse de frente? Si apunta 22,75 fm a un lado, ¿qué ángulo se desvía?
    .answer =
        De frente, se detiene donde toda su energía es potencial: d = k q Q / E = 45,5 fm. El núcleo tiene que ser menor que eso.
        Si viene de lejos y apunta b a un lado, se desvía θ, con tan(θ / 2) = d / 2b: son 90°. Aquí parte de solo 600 fm, y se desvía 92°.
    .caption_1 = Puntería
    .caption_2 = Rapidez
    .name_gold = oro
    .name_alpha = alfa
    .name_turned = desvío

scene_lessons_29_electron = e/m del electrón
    .description = Cada segundo muestra 10 ns. El campo magnético sale de la pantalla.
    .question = Un electrón se acelera con 250 V, y luego un campo de 1 mT lo curva en un círculo de 5,332 cm de radio. ¿Cuánto vale su carga entre su masa? ¿Cuánto tarda en dar una vuelta?
    .answer =
        De e U = ½ m v² y e v B = m v² / r sale e / m = 2 U / (B r)² = 1,759e11 C/kg.
        Una vuelta dura 2π m / e B = 35,72 ns a cualquier rapidez: un electrón más rápido recorre un círculo mayor.
    .caption_1 = Campo
    .caption_2 = Rapidez
    .caption_3 = Una vuelta
    .name_electron = electrón

scene_lessons_30_heavy_pulley = Una polea pesada
    .description = La polea es un disco uniforme, y la cuerda no resbala sobre ella.
    .question = Dos pesas de 3 y 2 kg cuelgan de una polea de 4 kg. ¿Cuál es su aceleración? ¿Tira la cuerda de ambas con la misma fuerza?
    .answer =
        El disco tiene I = ½ M R², así que cuenta como la mitad de su masa: a = g (3 − 2) / (3 + 2 + 2) = 1,401 m/s².
        No: la cuerda tira con 3 (g − a) = 25,23 N a la izquierda y 2 (g + a) = 22,42 N a la derecha. La diferencia hace girar la polea.
    .caption_1 = Masa de la polea
    .caption_2 = Aceleración de la pesa ligera
    .name_pulley = polea
    .name_heavy = pesada
    .name_light = ligera

scene_lessons_31_block_and_tackle = El polipasto
    .description = Una sola cuerda pasa por cuatro poleas, cada una un disco de 0,2 kg.
    .question = La carga tiene 20 kg con sus dos poleas. ¿Qué masa colgante la equilibra? Con 6 kg, ¿cuánto sube mientras esta baja 2 m, y con qué aceleración?
    .answer =
        Cuatro ramales se reparten la carga, así que 5 kg la equilibran, y sube la cuarta parte: 0,5 m.
        La pesa va 4 veces más rápido, y cuenta 16 veces. El giro de las poleas añade ½ × 0,2 × (1 + 4 + 9 + 16) = 3 kg: a = g (4 × 6 − 20) / (20 + 16 × 6 + 3) = 0,3297 m/s².
    .caption_1 = Masa colgante
    .caption_2 = Aceleración de la carga
    .name_load = carga
    .name_weight = pesa

scene_lessons_32_yo_yo = El yoyó
    .description = El hilo está enrollado en el eje, y no se acaba.
    .question = Un yoyó es un disco de 0,2 kg y 10 cm de radio, con un eje de 2 cm de radio. ¿Cuál es su aceleración? ¿Cuál es la tensión del hilo, y adónde va la energía?
    .answer =
        De T − m g = m a y T r = −½ m R² a / r sale a = −g / (1 + R² / 2 r²) = −0,7267 m/s², con el sentido positivo hacia arriba.
        El hilo soporta 1,817 N, casi todo el peso, y el 92,6% de la energía cinética está en el giro.
    .caption_1 = Radio exterior
    .caption_2 = Su aceleración
    .name_yo_yo = yoyó

scene_lessons_33_rolling_race = Aro, disco y esfera
    .description = Los tres ruedan sin deslizar.
    .question = Un aro, un disco y una esfera maciza ruedan 4 m por una pendiente con sen θ = 0,2. ¿En qué orden llegan, y cuándo? ¿Le ayuda al aro tener más masa?
    .answer =
        Con I = k m R², a = g sen θ / (1 + k): la masa y el radio se cancelan. La esfera (k = 0,4) tarda 2,389 s, el disco (k = 0,5) 2,473 s y el aro (k = 1) 2,856 s.
        Cuanta más energía va al giro, menos queda para avanzar. A los 2 s el disco va a 2,616 m/s.
    .caption_1 = Masa del aro
    .caption_2 = Factor de inercia del disco
    .caption_3 = Rapidez del disco a los 2 s
    .name_hoop = aro
    .name_disc = disco
    .name_sphere = esfera

scene_lessons_34_ladder = Una escalera contra la pared
    .description = La pared no tiene rozamiento.
    .question = Dos escaleras de 10 kg se apoyan a 55° y 48° en un suelo con μ = 0,4. ¿Cuál se sostiene? ¿Cuál es el ángulo mínimo, y qué rozamiento necesita cada una?
    .answer =
        Los momentos respecto al pie se equilibran si la pared empuja con m g / (2 tan θ), que son 34,35 N a 55°. El rozamiento debe igualarlo, y da como mucho μ m g.
        Así, tan θ ≥ 1 / (2 μ), o θ ≥ 51,3°. La empinada necesita μ = 0,350 y se sostiene; la tendida necesita 0,450 y resbala.
    .caption_1 = Rozamiento del suelo
    .name_floor = suelo
    .name_wall = pared
    .name_steep = empinada
    .name_shallow = tendida

scene_lessons_35_gear_train = Un tren de engranajes
    .description = Un motor mueve el engranaje naranja. La carga sube hasta un tope.
    .question = Un motor a 6 rad/s mueve engranajes de 10 a 30 cm y luego de 10 a 40 cm de radio. El último sube 30 kg con un tambor de 20 cm de radio. ¿A qué velocidad sube la carga, y qué par hace falta?
    .answer =
        Las relaciones se multiplican: 3 × 4 = 12. El tambor gira a 0,5 rad/s, y la carga sube a 0,1 m/s.
        Lo que se pierde en velocidad se gana en par: el motor necesita m g r / 12 = 4,905 N·m. La potencia es 29,43 W en ambos extremos.
    .caption_1 = Velocidad del motor
    .caption_2 = Par máximo
    .caption_3 = Velocidad de la carga
    .name_driver = motriz
    .name_middle = intermedio
    .name_winch = torno
    .name_pinion = piñón
    .name_load = carga

scene_lessons_36_photogates = g con dos fotopuertas
    .description = Cada puerta anota el tiempo y la rapidez cuando pasa el centro de la bola.
    .question = En otro planeta, una bola cae por dos puertas separadas 1 m. Halla g de dos maneras a partir de sus lecturas. ¿Importa la altura de la caída?
    .answer =
        Las puertas marcan 1,723 y 3,223 m/s, con 0,4044 s de diferencia. Así que g = (v₂ − v₁) / Δt = 3,71 m/s², y sin reloj g = (v₂² − v₁²) / 2 d da lo mismo. Es Marte.
        Una caída más alta aumenta ambas rapideces y acorta el tiempo, y g no cambia.
    .caption_1 = Altura de la caída
    .name_upper = superior
    .name_lower = inferior
    .name_ball = bola

scene_lessons_37_cut_string = Un hilo que se corta
    .description = La cuchilla corta el hilo en el instante en que este la alcanza.
    .question = Una pesa en un hilo de 1 m se suelta a 60°. El hilo se corta en el punto más bajo, desde donde la pesa cae 1 m. ¿Hasta dónde vuela? ¿Llegaría más lejos en la Luna?
    .answer =
        Baja h = 0,5 m y sale por la tangente a √(2 g h) = 3,132 m/s. Una caída de H = 1 m dura √(2 H / g) = 0,4515 s.
        Así que vuela 2 √(h H) = 1,414 m. Ahí no aparece g: en la Luna la trayectoria es la misma, solo que más lenta.
    .caption_1 = Ángulo del corte, en grados
    .caption_2 = Gravedad
    .caption_3 = El alcance
    .name_bob = pesa

scene_lessons_38_rocket = El cohete de Tsiolkovski
    .description = Expulsa 10 g de combustible cada 10 ms, hasta que solo queda su propia masa de 1 kg.
    .question = Un cohete de 1 kg lleva 3 kg de combustible y lo expulsa a u = 2 m/s. ¿Qué rapidez alcanza? ¿Puede superar la de sus propios gases?
    .answer =
        Cada dm que sale suma u dm / m a la rapidez. En total es u ln(m₀ / m) = 2 ln 4 = 2,773 m/s; en porciones de 10 g la suma es 2,765 m/s.
        Supera u cuando m₀ / m pasa de e = 2,718. Cada u adicional exige otra vez ese factor.
    .caption_1 = Masa con combustible
    .caption_2 = Rapidez de los gases
    .caption_3 = Su rapidez final
    .name_rocket = cohete

scene_lessons_39_double_well = Un pozo doble
    .description = La bola se mueve sobre una recta. La curva de arriba muestra su energía potencial.
    .question = Una bola de 1 kg tiene la energía potencial U = 2 (x² − 1)² J, y sale de x = −1 m a 1,5 m/s. ¿Dónde da la vuelta? ¿Qué rapidez la lleva al otro pozo?
    .answer =
        Da la vuelta donde U es todos sus 1,125 J, o sea x² = 1 ± 0,75: en −0,5 m y en −1,323 m. La barrera mide 2 J y exige más de 2 m/s.
        Cerca del fondo, el pozo es un resorte de U″ = 16 N/m, con un periodo de 1,571 s.
    .caption_1 = Rapidez inicial
    .caption_2 = Su x máxima
    .name_ball = bola

scene_lessons_40_kapitza = El péndulo de Kapitza
    .description = El pivote vibra de arriba abajo, y el péndulo parte casi invertido.
    .question = El pivote de un péndulo de 1 m se mueve como a cos ω t, con a = 0,1 m y ω = 70 rad/s. ¿Se cae el péndulo? ¿Cuál es la menor ω que lo sostiene?
    .answer =
        Sigue en pie. En promedio, el pivote añade el potencial m (a ω sen θ)² / 4, que tiene un mínimo arriba. Este vence a la gravedad si a² ω² > 2 g L: desde unos 44,3 rad/s.
        Entonces se mece con Ω² = a² ω² / 2 L² − g / L, una vez cada 1,6 s, más o menos.
    .caption_1 = Vibración, en rad/s
    .caption_2 = rad/s
    .name_pivot = pivote
    .name_bob = pesa

scene_lessons_41_galton_bins = Un tablero de Galton que cuenta
    .description = En cada clavo, una fórmula lanza una moneda y manda la bola a la izquierda o a la derecha. Las casillas cuentan las bolas y las retiran.
    .question = 160 bolas pasan 4 filas de clavos, y van a cada lado con igual probabilidad. ¿Cuántas esperas en cada casilla? ¿Cuánto puede desviarse la del medio?
    .answer =
        De los 16 caminos, 1, 4, 6, 4 y 1 llevan a las casillas, así que se esperan 10, 40, 60, 40 y 10 bolas.
        Una cuenta se dispersa en √(N p (1 − p)), que es 6,1 en el medio. Unas dos de cada tres veces queda así de cerca de 60: prueba otros sorteos.
    .caption_1 = Otros sorteos
    .name_pegs = clavos
    .name_ball = bola

scene_stress_test = Prueba de carga
    .description = 20 000 bolas en un remolino. Cada choque se halla en su instante exacto, así que la energía total no cambia. Acércate hasta ver chocar las bolas una a una.

scene_stress_test_100k = 100 000 bolas
    .description = El mismo remolino, con cinco veces más bolas. Si el equipo no da abasto, el reloj va más lento y cada choque sigue siendo exacto.
