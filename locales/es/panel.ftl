mass = Masa
mass_hint = Al cambiar de tamaño, el cuerpo conserva la masa o la densidad, la última que se le dio.
density = Densidad
density_hint = Masa por área. Si se da, la masa sigue al tamaño del cuerpo.
inertia = Mom. de inercia
inertia_hint = Lo que cuesta girarlo en torno a su centro de masas. Escribe inf para un cuerpo que nada hace girar. Inercia finita con masa infinita da una rueda en un eje.
inertia_stays = Su inercia propia no sigue la masa ni el tamaño.
let_inertia_follow = Hacer que la inercia los siga
position = Posición
position_hint = Dónde está su centro de masas.
velocity = Velocidad
velocity_hint = De su centro de masas.
speed_hint = El módulo de su velocidad.
direction = Dirección
heading_hint = De su velocidad: 0° es hacia la derecha, y 90° hacia arriba.
angle = Ángulo
angle_hint = En sentido antihorario. El archivo lo guarda en radianes.
slope = Inclinación
slope_hint = Desde la horizontal, positiva si sube hacia la derecha.
spin = Vel. angular
spin_hint = Velocidad angular ω, en sentido antihorario.
gravity = Gravedad
gravity_hint = La aceleración de caída libre. Hacia abajo es y negativa.
damping = Amortiguación
damping_hint = Resistencia, como la del aire: dv/dt = g − amortiguación·v. Con 1, el cuerpo pierde el 63% de su rapidez en un segundo.
spin_damping = Amort. angular
spin_damping_hint = Amortiguación angular, que frena el giro: dω/dt = −amortiguación·ω.
restitution = Restitución
restitution_hint = Coeficiente de restitución: la velocidad de separación entre la de acercamiento. 0 no rebota, y 1 no pierde nada.
friction = Rozamiento
friction_hint = El coeficiente de rozamiento μ: la fuerza a lo largo de la superficie es como mucho μ veces la normal.
rate = Tasa de pasos
rate_hint = Pasos por cada segundo de la ventana. Las gráficas, las estelas y el rebobinado van por pasos. Cada uno se divide tanto como pide su movimiento, así que la exactitud no necesita más.
time_scale = Escala de tiempo
time_scale_hint = Cuánto tiempo de la escena pasa en un segundo de la ventana. Escribe 3 días para una luna, o 10 ns para un electrón.
unit_days = días
unit_years = años
unit_au = ua
lower_left = Inferior izq.
lower_left_hint = La esquina inferior izquierda del recinto.
upper_right = Superior der.
upper_right_hint = La esquina superior derecha del recinto.
length = Longitud
link_length_hint = La longitud natural del resorte, la fija de la varilla, o la máxima de la cuerda, pasando por sus poleas.
stiffness = Const. elástica
stiffness_hint = La k de la ley de Hooke, F = −k·x.
spring_damping_hint = Una fuerza opuesta a la velocidad con que se estira el resorte.
motor_speed_hint = El motor lleva a este valor la velocidad angular del extremo A menos la del B. Positivo es antihorario.
torque = Torque
motor_torque_hint = El máximo que da el motor.
weld_angle_hint = El ángulo del extremo A menos el del B, que el vínculo mantiene.
rail_hint = Del riel, en el sistema del extremo B: 0° es horizontal, y 90° vertical.
lower_stop = Tope inferior
lower_stop_hint = La menor distancia del extremo A al B a lo largo del riel. El tope actúa como un choque.
upper_stop = Tope superior
upper_stop_hint = La mayor distancia del extremo A al B a lo largo del riel. El tope actúa como un choque.
pulley_hint = El punto fijo en el que dobla la cuerda.
bend = Curva
bend_hint = Cuánto gira el tramo en sentido antihorario: 0° es recto, y 180° un semicírculo.
link_end_hint = Dónde se sujeta el extremo: desde el centro de masas del cuerpo sin girar, o un punto del mundo.

unknown_name = “{ $name }” no es la unidad del campo, ni una función o constante conocida
unclear_comma = la coma tiene dos lecturas: escribe { $whole }{ $rest } o { $whole }.{ $rest }
unclear_point = el punto tiene dos lecturas: escribe { $whole }{ $rest } o { $whole },{ $rest }
unclear_angle = un ángulo de { $angle } necesita su unidad: escribe { $angle }° o { $angle } rad
malformed_number = no es un número ni una operación como 10*cos(30°)
undefined_result = el resultado no está definido

shape_and_motion = Forma y movimiento
material = Material
name_and_colour = Nombre y color
figures = Magnitudes
groups_and_layers = Grupos y capas
name = Nombre
name_hint = Cualquier texto. Aparece en tablas, gráficas y archivos.
none_given = vacío
colour = Color
colour_hint = Su color en la escena y en las gráficas.
colour_back_hint = Volver al color de la paleta
trail = Estela
trail_hint = Dibuja su trayectoria.
infinite = infinita
infinite_hint = Un cuerpo de masa infinita conserva su velocidad, lo golpee lo que lo golpee. Desmarca para recuperar la masa anterior.
stop_it_moving = Detenerlo
stop_it_moving_hint = Nada frena una masa infinita: conservará su velocidad y su giro.
sets_the_mass = fija la masa
from_the_mass = de la masa
preset = Predefinido
preset_hint = Fija a la vez la densidad, la restitución y el rozamiento.
custom_material = Otro
material_hint = Densidad { $density } kg/m², restitución { $restitution }, rozamiento { $friction }
sticky = Se pega
sticky_hint = En el modo Inelástico, un choque lo suelda al otro cuerpo o a la pared.
sticky_note = Se pegará en el modo Inelástico.
this_pair = Este par
this_pair_hint = El valor propio de un cuerpo, la media geométrica si ambos tienen el suyo, o si no el del mundo.
pair_restitution = restitución { $value }
pair_friction = rozamiento { $value }
pair_cannot_meet = Sus grupos o capas impiden que estos dos choquen.
accel_static = Le afectan gravedad y amortiguación
accel_static_hint = La gravedad y la amortiguación solo actúan sobre un cuerpo de masa infinita si se marca esto (accel_static).
groups = Grupos
groups_hint = Los cuerpos que comparten un grupo distinto de 0 nunca chocan. Escribe números enteros, como 1, 4.
layers = Capas
layers_hint = Los cuerpos solo chocan si comparten una capa. Las paredes los detienen a todos. Escribe números enteros, como 0, 2.
filters_note = Dos cuerpos chocan si comparten una capa, y ningún grupo salvo el 0.

rubber = Goma
steel = Acero
wood = Madera
ice = Hielo
clay = Arcilla

mixed = varios
number_field_hint = Arrastra hacia los lados, o haz clic para escribir un número, o una operación como 10*cos(30°). Puede seguir un múltiplo de la unidad, como en 5 km o 2 h.
number_menu_hint = Haz clic derecho para crear un deslizador o hacer un barrido.
type_slider_hint = Haz clic para escribir un valor.
reset_slider = Volver a { $value }
beyond_slider = su deslizador va de { $least } a { $most }

acceleration = Aceleración
acceleration_hint = El cambio de velocidad en el último paso, entre su duración. Antes de un paso, la que actúa al soltar.
total_mass = Masa total
total_mass_hint = La suma de sus masas.
mass_centre = C. de masas
mass_centre_hint = El centro de masas de los que tienen masa finita.
momentum = Momento lineal
momentum_hint = Cantidad de movimiento, m·v. Una masa infinita no cuenta.
angular_mom = Mom. angular
angular_mom_hint = Momento angular respecto al origen: I·ω + r × m·v.
kinetic = Cinética
kinetic_hint = Energía cinética: ½·m·v² + ½·I·ω².
potential = Potencial
potential_hint = Energía potencial gravitatoria, nula en el origen.
area = Área
area_hint = De la forma.
gyration = Radio de giro
gyration_hint = El radio de giro, √(I/m): un anillo de ese radio y esa masa sería igual de difícil de girar.
bounding_box = Caja límite
bounding_box_hint = La menor caja alineada con los ejes que lo contiene todo.
from_corner = desde { $corner }

force_hint = En los ejes del mundo, o en los del cuerpo si gira con él.
magnitude = Módulo
force_direction_hint = 0° es hacia la derecha, y 90° hacia arriba.
torque_hint = En sentido antihorario, además del momento de la propia fuerza.
acts_at = Aplicada en
acts_at_hint = Desde el centro de masas del cuerpo, sin girar.
frequency = Frecuencia
frequency_hint = La fuerza y el torque se multiplican por cos(2π·frecuencia·tiempo). Con 0, son constantes.
starts_at = Empieza en
starts_at_hint = Cuándo empieza a actuar.
ends_at = Termina en
ends_at_hint = Cuándo deja de actuar. Escribe inf para nunca.
acts_on = Sobre
acts_on_hint = El cuerpo sobre el que actúa. Haz clic para seleccionarlo.
size_direction = Módulo, ángulo
size_direction_hint = La fuerza como módulo y ángulo.
turns_with_the_body = Gira con el cuerpo
turns_with_the_body_hint = La fuerza conserva su dirección respecto al cuerpo, como el empuje de un cohete.
key = Tecla
force_key_hint = Solo actúa mientras se mantiene esta tecla. Con el reloj en marcha, la tecla deja de ser un atajo.
timing = Cuándo actúa
force_on_infinite_mass = Ninguna fuerza mueve un cuerpo de masa infinita.
numbered_force = Fuerza { $number }
numbered_force_hint = Una fuerza aplicada. Haz clic para cambiarla.

own = propio
inherited_hint = Sigue { $owner ->
    [shape] a la forma
    [friction] al rozamiento
   *[world] al mundo
}{"."} Cámbialo para darle un valor propio.
inherited = { $owner ->
    [shape] de la forma
    [friction] del cinético
   *[world] del mundo
}
inherit = Heredar { $label }
inherit_hint = Volver al valor { $owner ->
    [shape] de la forma
    [friction] del rozamiento
   *[world] del mundo
} { $value }
held_by_elastic_hint = El modo Elástico lo mantiene en { $value }. Otro valor cuenta en el modo Inelástico.
counts_in_inelastic = Cuenta en modo Inelástico. El Elástico usa { $value }.
only_inelastic = { $count ->
    [one] Hacer inelástico solo este cuerpo
   *[other] Hacer inelásticos solo estos cuerpos
}
only_inelastic_hint = Pasa al modo Inelástico, y deja el mundo y los demás cuerpos con restitución 1, sin rozamiento y sin pegarse.
held_by_elastic = modo Elástico

temperature_kt = Temperatura kT
temperature_hint = La media de ½·m·v². Al cambiarla, todas las velocidades cambian en la misma proporción, y se sortean si todos están en reposo.
pressure_hint = La fuerza de los choques por metro de los lados golpeados, en los últimos 120 pasos, más o menos. Se puede graficar.
gas = Gas
random_velocities = Sortear velocidades
random_velocities_hint = Las sortea según la distribución de Maxwell–Boltzmann, a la misma temperatura.
wall_pressure = Presión (pared)
pressure = Presión

no_key = ninguna

static_friction = Roz. estático
static_friction_hint = El coeficiente mientras el contacto no desliza. Si es menor que el de rozamiento cinético, vale el cinético.
drag = Arrastre
drag_hint = Una fuerza opuesta al movimiento: el arrastre por el cuadrado de la rapidez.
gravitation = Gravitación
gravitation_hint = La G de la ley de Newton, F = G·m·m′/r². Si no es 0, los cuerpos de masa finita se atraen.
coulombs_k = k de Coulomb
coulombs_k_hint = La k de la ley de Coulomb, F = k·q·q′/r².
electric_field = Campo eléctrico
electric_field_hint = Un campo uniforme E, que ejerce q·E sobre una carga.
magnetic_field = Campo magn.
magnetic_field_hint = Un campo magnético uniforme B, positivo si sale de la pantalla, que desvía una carga en movimiento.
charge = Carga
charge_hint = Una carga puntual en su centro de masas. Con la k de la naturaleza, 1e-5 C repele a otra igual con cerca de 1 N a 1 m.
level = Nivel
level_hint = La y de su superficie, que se puede arrastrar en la escena.
water_density_hint = Un cuerpo de menor densidad flota.
water_damping = Amort. del agua
water_damping_hint = Frena un cuerpo, en la medida en que está sumergido.
more_forces = Más fuerzas
water = Agua
water_hint = Agua en reposo bajo un nivel, que empuja los cuerpos hacia arriba y los frena.
more_of_bodies = Agarre, cinta, arrastre, carga
pin_to_attract = Sujetar, para atraer
pin_to_attract_hint = Una masa infinita no atrae nada. Un pivote lo mantiene en su sitio con su masa anterior.
circular_orbit = Órbita circular
circular_orbit_hint = Le da la velocidad de un círculo en torno al cuerpo más pesado que lo atrae.

wheel_slips = Para agarrarse al suelo, una rueda necesita el modo Inelástico y rozamiento, el suyo o el del mundo.
motor_hint = Gira los dos lados del pivote, uno respecto al otro.
tension = Tensión
tension_hint = La fuerza media en el último paso: positiva cuando el resorte, la varilla o la cuerda tira. En un riel, la fuerza transversal. De varios vínculos, la mayor.
travel = Recorrido
travel_hint = La distancia del extremo A al B a lo largo del riel.
span = Distancia
span_hint = La distancia actual entre sus extremos, pasando por sus poleas, si las tiene.
ends = Extremos
end_a = Extremo A
end_b = Extremo B
end_in_world = el mundo
end_on = en { $holder }

only_pushes = Solo empuja
only_pushes_hint = No hace fuerza más allá de su longitud, como un parachoques, o el resorte entre dos carritos que se separan.
motor_key_hint = Con una tecla, el motor solo actúa mientras se mantiene; si no, gira libre.
back_key = Tecla de reversa
back_key_hint = Invierte el motor mientras se mantiene. Las dos teclas juntas frenan.
free_to_turn = Gira libremente
free_to_turn_hint = Como una cuenta en un alambre, y no un vagón en un riel.
pulley_a = Polea A
pulley_b = Polea B

world = Mundo
world_tab_hint = Gravedad, paredes y los valores que heredan los cuerpos
selection = Selección
selection_tab_hint = Los cuerpos, los vínculos o la fuerza seleccionados
bodies = Cuerpos
bodies_tab_hint = Una tabla de todos los cuerpos
scene = Escena
texts_tab_hint = Título, descripción y lección

angle_spin = Ángulo, ω
angle_spin_hint = Cuánto está girado, y su velocidad angular.
speed_direction = Rapidez, ángulo
speed_direction_hint = La misma velocidad, como módulo y ángulo.

nothing_selected = Haz clic en un cuerpo, vínculo o fuerza para cambiarlo.
how_to_select_several = Para varios, usa Shift+clic o traza un rectángulo.
link = Vínculo
free_hint = Dejar que se mueva de nuevo, con su masa anterior
fix = Fijar
fix_hint = Detenerlo y fijarlo en su sitio

radius = Radio
radius_hint = De una bola.
width = Ancho
height = Alto
side_hint = De una caja o un polígono, sin girar.
segment_length_hint = De un segmento, entre los centros de sus extremos redondos.
thickness = Grosor
thickness_hint = De un segmento o una pista: el doble de su radio. El de un segmento puede ser 0.
track_length_hint = Por el centro de la pista.
bend_1 = Curva 1
bend_2 = Curva 2
bend_3 = Curva 3
bend_4 = Curva 4
bend_5 = Curva 5
bend_6 = Curva 6

momentum_column = Mom.
search_bodies = Buscar por nombre o número
bodies_found = { $found } de { $count } cuerpos
select_these = Seleccionar estos
sort_hint = Haz clic para poner primero los mayores.
body_at = { $name }, en { $place } m

derived_number = Esto se deduce de otros valores. Experimento > Añadir un deslizador los enumera.

title = Título
title_hint = Un nombre corto
description = Descripción
description_hint = Qué observar
lesson = Lección
lesson_note = La pregunta va sobre la escena, y la respuesta se muestra a petición. La escena se guarda con sus gráficas, superposiciones y cámara.
question = Pregunta
question_hint = ¿Qué pasará, y por qué?
answer = Respuesta
answer_hint = La resolución, como en papel

no_gravity = Cero
moon = Luna
earth = Tierra
mass_is_per_body = Elige un cuerpo para cambiarla
mass_is_per_body_hint = Cada cuerpo tiene la suya. Ctrl+A los selecciona todos.
friction_and_spin = Rozamiento y giro
room = Recinto
simulation = Simulación
let_bodies_sleep = Suspender cuerpos en reposo
let_bodies_sleep_hint = Los cuerpos en reposo no se calculan hasta que algo los perturba, lo que ahorra tiempo.
walls = Paredes
walls_hint = Cuatro paredes sólidas que detienen todo cuerpo de masa finita.
rolling_resistance = Resist. a rodar
sliding_speed_hint = La rapidez a la que lleva el extremo A por el riel.
motor_force_hint = La mayor fuerza que da el motor.
ratio = Relación
ratio_hint = Las vueltas de B por cada vuelta de A. Positiva, son engranajes, que giran en sentidos opuestos; negativa, una correa.
drums = Enrollada en
drums_hint = El radio en que se enrolla en cada extremo; 0 es un extremo simple. Un signo menos la enrolla por el otro lado.
torsion = Muelle espiral
torsion_hint = El torque por cada radián que se aparta del reposo.
torsion_damping_hint = El torque contra cada radián por segundo de giro.
rest_angle = Reposo en
rest_angle_hint = El ángulo de A menos el de B en que el muelle no da torque.
hinge_stop_hint = Un límite al ángulo de A menos el de B. Actúa como un choque.
breaks_at = Se rompe a
breaks_at_hint = La fuerza a la que se rompe. Un tirón cuenta como su impulso entre 0,01 s.
inertia_factor = Factor de inercia
inertia_factor_hint = Multiplica la inercia de la forma. En un disco, 2 es un aro y 0,8 una esfera maciza.
built_as = Hecho como
layout_disc = Disco
layout_hoop = Aro
layout_solid_sphere = Esfera maciza
layout_hollow_sphere = Esfera hueca
rolling_resistance_hint = El mayor torque contra la rodadura es esto por la fuerza normal y por el radio.
conveyor = Cinta
conveyor_hint = La rapidez con que su superficie corre en sentido horario.
conveyor_slips = Sin rozamiento, una cinta no arrastra nada.
overpass = Pasa sobre sí misma
overpass_hint = Donde la pista se cruza, un cuerpo que va por un tramo atraviesa el otro, como en un rizo.
greatest_tension = Tensión máx.
