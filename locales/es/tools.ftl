select = Elegir
select_usage = Arrastra un cuerpo para lanzarlo, o haz clic para cambiarlo. Doble clic añade una bola.
ball = Bola
ball_usage = Haz clic, o arrastra del centro al borde.
box_tool = Caja
box_usage = Arrastra de esquina a esquina. Shift hace un cuadrado.
polygon = Polígono
polygon_usage = Dibuja a mano, o marca los vértices y de nuevo el primero. Retroceso quita uno.
wall = Pared
wall_usage = Traza una pared o rampa fija. Shift da ángulos redondos.
track = Pista
track_usage = Dibuja una curva, o marca los vértices y el último dos veces. Arrastra un tramo para curvarlo.
brush = Pincel
brush_usage = Mantén para verter bolas. Acércate para que sean menores.
eraser = Borrador
eraser_usage = Haz clic o pasa sobre cuerpos y vínculos para eliminarlos.
spring = Resorte
spring_usage = Traza un resorte desde un cuerpo, o el fondo, hasta otro.
rod = Varilla
rod_usage = Traza una varilla desde un cuerpo, o el fondo, hasta otro.
rope = Cuerda
rope_usage = Arrastra de un cuerpo a otro. Pásala sobre una rueda para una polea, o acaba en un borde para enrollarla.
pin = Pivote
pin_usage = Haz clic donde se solapan dos cuerpos, o en uno para sujetarlo al fondo.
motor = Motor
motor_usage = Haz clic en un cuerpo para ponerle un pivote que lo hace girar.
weld = Unión
weld_usage = Haz clic donde se solapan dos cuerpos, o arrastra de uno a otro, para soldarlos.
chain = Cadena
chain_usage = Traza una fila de bolas unidas. Shift sujeta además el otro extremo al fondo.
pulley = Polea
pulley_usage = Arrastra de un cuerpo a otro. O haz clic en uno, en una o dos poleas, y en el otro.
slider_link = Riel
slider_usage = Arrastra desde un cuerpo por su riel, o al cuerpo que lo lleva. Un clic hace uno horizontal.
force = Fuerza
force_usage = Traza una flecha desde un cuerpo para empujarlo. Shift da ángulos redondos.
ruler = Regla
ruler_usage = Arrastra para medir una distancia y su ángulo.

snap = Imán
pin_instead = Sujetar con pivote
free = Soltar
fix_in_place = Fijar

poured = { $count } de radio { $radius }

drag_for_velocity = Arrastra para darle una velocidad
drag_to_bend = Arrastra para curvar
drag_to_turn = Arrastra para girar
drag_to_resize = Arrastra para redimensionar

length_of_rope = { $length } de cuerda

each_way = { $size } a cada lado
chain_size = { $count } bolas, { $size }

click_to_finish = { $size }. Haz clic para terminar
outline_fault = Los { $cause }

place_a_pulley = Haz clic para poner una polea, o en el otro cuerpo

bent_by = curvado { $angle }

radius_of = radio { $radius }
polygon_size = { $count } vértices, { $size }

length_and_angle = { $length } a { $angle }

water_up_to = agua hasta { $level }

with_key = tecla { $key }

speed = Rapidez

play_then_drive = Inicia, y mantén para conducir
hold_to_drive = Mantén para conducir
gear = Engranaje
belt = Correa
gear_usage = Arrastra de un disco a otro. Si se tocan reciben dientes, y si no, una correa.
wound_on_wheels = { $count ->
    [1] Enrollada en una rueda
   *[other] Enrollada en { $count } ruedas
    }
stop_at = Tope en { $angle }
drag_for_stop = Arrastra para fijar hasta dónde gira
gear_tool = Engranar
knife = Cuchillo
knife_usage = Arrastra de lado a lado de los cuerpos para cortarlos, también en movimiento.
