fit_line = recta
fit_parabola = parábola
fit_power_law = ley de potencia
fit_exponential = exponencial
fit_damped_sine = seno amortiguado
fit_too_few_points = Este ajuste necesita al menos { $needed } puntos con distinta x, y tiene { $found }.
fit_negative_x = Una ley de potencia exige x mayor o igual que 0. Elige un intervalo sin x negativa.
fit_changes_sign = Una ley de potencia no cambia de signo, y estos valores sí.
fit_constant = Los valores no varían: solo se puede ajustar una recta o una parábola.
fit_straight = Estos puntos no siguen ninguna exponencial que se distinga de una recta.
fit_no_swing = Estos puntos no oscilan. Elige un intervalo con al menos media oscilación.
fit_poor = Esta curva no describe los puntos: explica menos de la mitad de su dispersión.
fit_out_of_range = Los coeficientes serían demasiado grandes o pequeños. Elige un intervalo más cerca de x = 0.

too_many_runs = un barrido puede tener como máximo 1 000 000 de ejecuciones
no_values_to_take = { $target } no tiene valores que tomar
varied_twice = { $target } aparece dos veces: fíjalo o varíalo, una sola vez

timeline = Línea de tiempo
timeline_hint = Volver a cualquier paso
impacts = Choques
impacts_hint = Cada choque, explicado
forces = Fuerzas
forces_hint = El diagrama de cuerpo libre de la selección
energy_ledger = Balance de energía
energy_ledger_hint = Adónde fue cada julio
plots = Gráficas
plots_hint = Cualquier magnitud frente a otra
speeds = Velocidades
speeds_hint = Un histograma, con Maxwell–Boltzmann
trials = Ensayos
trials_hint = Una fila por ejecución, para compararlas
sweep = Barrido
sweep_hint = Ejecutar la escena con muchos valores, y trazar la ley

experiment = Experimento
add_a_slider = Añadir un deslizador
sweep_a_value = Barrer un valor
add_a_label = Añadir un rótulo
open_hand_out = Actividad…

show = Mostrar
lab = Laboratorio
names = Nombres
names_hint = Sobre cada cuerpo. Si son muchos, solo de los que tienen nombre o están seleccionados.
velocity_arrows = Vectores velocidad
velocity_arrows_hint = A una sola escala, adecuada a la escena y fija durante la ejecución.
momentum_arrows = Vectores momento lineal
momentum_arrows_hint = Masa por velocidad.
acceleration_arrows = Vectores aceleración
acceleration_arrows_hint = El cambio de velocidad en el último paso, o si no al soltar.
free_body_diagram = Diagrama de cuerpo libre
free_body_diagram_hint = Cada fuerza sobre la selección, con su valor.
contact_forces = Fuerzas de contacto
contact_forces_hint = Donde los cuerpos se apoyan o se presionan.
centre_of_mass = Centro de masas
centre_of_mass_hint = De todos los cuerpos de masa finita.
trails = Estelas
trails_hint = De los cuerpos seleccionados, o de todos si no hay ninguno móvil seleccionado.
strobe = Estroboscopio
strobe_hint = Los mismos cuerpos, a intervalos de tiempo iguales.
paths_ahead = Trayectorias previstas
paths_ahead_hint = En pausa: adónde irán los cuerpos en los próximos tres segundos.
bounding_boxes = Cajas límite
bounding_boxes_hint = La menor caja alineada con los ejes en torno a cada cuerpo.
stage_times = Tiempo de cada etapa
stage_times_hint = Lo que le cuesta al procesador cada etapa del paso.
timeline_memory = Memoria de la línea de tiempo
pause_on_impact = Pausar al chocar
pause_on_impact_hint = Parar en el instante de cada choque, y explicarlo
colour_by = Colorear por
own_colour = Color de cada cuerpo
view_from = Sistema de referencia
frame_of_world = El mundo
frame_of_centre = El centro de masas
frame_of_body = El cuerpo seleccionado
frame_of_body_hint = Selecciona un cuerpo para seguirlo
a_flash_every = Un destello cada
strobe_interval = El intervalo del estroboscopio
arrow_length = Tamaño de los vectores  { $factor }×
arrow_length_hint = De todos los vectores. En 1×, la escala se ajusta a la escena.

at_the_end = al final
greatest = máximo
least = mínimo
mean = media
period = periodo
select_to_list = Selecciona otro para que aparezca.
within = antes de
stop_after = tras
longest_run = La duración máxima de una ejecución
at_first_impact = en el primer choque
at_first_impact_hint = Medir justo tras el primer choque. Si no hay ninguno a tiempo, la ejecución queda sin resultado.

before = Antes
after = Después

clock_too_late = El reloj marca un tiempo demasiado grande para distinguir un paso del siguiente.
close_the_lab = Cerrar el laboratorio
dock_under = Poner bajo la escena
dock_beside = Poner al lado

vary = Variar
measure = Medir
stop = Parar
and = y
choose_a_value = Elige un valor…
along_x_axis = En el eje x
choose_another_value = Elegir otro valor
first_value = El primer valor
up_to = a
last_value = El último valor
runs = valores
curves = curvas
count_of_values_hint = Cuántos valores, equiespaciados
vary_a_second = Variar un segundo valor, para una familia de curvas
do_not_vary = No variar esto
add_a_measure = Añadir una medida
choose_a_quantity = Elige una magnitud…
do_not_measure = No medir esto

impact_at = { $impact } en { $time } { $unit }
masses = Masas
masses_are = m₁ = { $first } kg ({ $a }); m₂ = { $second } kg ({ $b })
closing_speed = Acercamiento
reduced_mass = Masa reducida
effective_mass = Masa efectiva
impulse = Impulso
but_in_fact = Pero en realidad
normal_parts = Parte normal
friction_impulse = { $impulse } N·s en la tangente, sobre { $body }
none_lost = sin pérdida
energy_less = { $change } J menos
energy_more = { $change } J más
verdict_swap = Masas iguales y e = 1: las componentes normales solo se intercambian, y las tangenciales se mantienen.
verdict_central = Solo cambian las componentes normales. Las tangenciales quedan como estaban.
verdict_off_centre = El choque es excéntrico: u₁ y u₂ son las velocidades de los puntos de contacto, y μ tiene un término brazo²/inercia.
verdict_rough = El rozamiento se opone al deslizamiento, así que también cambian las componentes tangenciales y los giros.
verdict_shared = Intervinieron otros contactos, vínculos o la adherencia, y la fórmula para dos cuerpos libres no lo explica todo.
verdict_held = La masa infinita se lleva el resto del momento lineal.

export_ledger = Guardar el balance en un archivo CSV
export_log = Guardar la lista en un archivo CSV
export_runs = Guardar todas las ejecuciones en un archivo CSV
export_trials = Guardar la tabla en un archivo CSV

sum_and_inertial =
    Resultante { $sum } N
    m·a { $inertial } N

no_free_body = Selecciona un cuerpo que pueda moverse, para ver las fuerzas sobre él.
along_the_axes = En los ejes
along_the_slope = En el plano inclinado
along_the_slope_hint = A lo largo de la superficie que más presiona o, en vuelo, de su trayectoria
system_of_bodies = { $count } cuerpos, fuerzas externas
sum_of = Resultante { $sum } N
newtons_on_slope = en N, plano a { $degrees }°
in_newtons = en N
force_size = módulo
force_along = paralela
force_across = perpend.
sum = Resultante
share_of_limit = { $percent }% del máx. { $limit } N
plot_force = Graficar: { $force }

hand_out = Actividad
go_to_students_view = Ir a la vista del alumno
go_to_students_view_hint = Guarda allí, y el archivo se abrirá en esa vista
hand_out_question_hint = La respuesta se escribe en la pestaña Escena del panel lateral.
answer_is_allowed = Los alumnos pueden ver la respuesta
number_to_predict = Valor que predecir
number_to_predict_hint = El alumno lo escribe, ejecuta la escena y lo ve junto al valor medido.
what_to_call_it = Cómo llamarlo
prediction_gives_away = Revelaría un valor oculto, así que no se les pide a los alumnos.
take_off_list = Quitar de esta lista
hidden_values = Valores ocultos
hidden_values_hint = Tampoco se muestra nada que tenga uno en su fórmula. El archivo sigue conteniéndolos como texto.
hide_a_value = Ocultar un valor
movable_bodies = Cuerpos que se pueden mover
movable_bodies_hint = Los alumnos pueden arrastrar y lanzar estos, y solo estos.
add_the_selected = Añadir los seleccionados
select_some_bodies_first = Selecciona antes algunos cuerpos
instruments = Instrumentos
instruments_hint = Los alumnos pueden abrir estos, y solo estos.
gives_away = Revelaría un valor oculto

nothing_moves = Nada se mueve. Abre un gas de la galería, o lanza unas bolas.
mean_speed = Rapidez media
root_mean_square = Cuadrática media
thermal_energy = kT, ½ m v² media
maxwell_boltzmann_law = Maxwell–Boltzmann en el plano{ $gap }f(v) = (m v / kT) exp(−m v² / 2kT)
speed_axis = rapidez (m/s)
bodies_axis = cuerpos
range_of_speeds = { $from } a { $to } m/s

selection_only = Solo la selección
selection_only_hint = Listar solo los choques de los cuerpos seleccionados, y pausar solo en ellos
choose_an_impact = Elige un choque de la lista para verlo resuelto.
no_impacts_yet = Aún no hay choques. Pulsa Espacio para iniciar, y aparecerán aquí.
working_gives_away = Se omite la resolución, porque revelaría un valor oculto.
choose_another_impact = Elegir otro choque
last_impacts = Los últimos { $count } choques
count_of_impacts = { $count ->
    [one] { $count } choque
   *[other] { $count } choques, el último arriba
}

label = Rótulo
wrong_name = Nombre incorrecto: { $fault }
label_hint = Arrastra para moverlo, o haz clic para escribir
label_syntax = Un nombre entre llaves muestra su valor: {"{"}carrito.vx{"}"}, {"{"}world.time{"}"}
done = Listo
label_needs_body = Selecciona un cuerpo para que el rótulo lo acompañe.
travels_with = Acompaña a { $name }

gravitational = Gravitatoria
attraction = Atracción
between_charges = Entre cargas
springs = Elástica
kinetic_moving = Cin. de traslación
kinetic_turning = Cin. de rotación
in_impacts = En choques
to_friction = Por rozamiento
to_damping = Amortiguación
energy_now = Energía actual
lost = Disipada
put_in = Aportada
by_drags_and_edits = Por ratón y ediciones
by_applied_forces = Por fuerzas aplicadas
by_motors = Por motores
by_infinite_mass = Por masa infinita
by_lifting_apart = Al separar cuerpos
at_the_start = Al inicio
numerical_error = Error numérico
numerical_error_hint = actual + disipada − inicial − aportada, medidas aparte.
empty_ledger = Pulsa Espacio para iniciar, y la gráfica muestra adónde va la energía.
energy_axis = energía (J)
time_axis = tiempo ({ $unit })
start_put_in = Inicial + aportada
time_is = tiempo = { $time }

remove_curve = Quitar { $name }
show_curve = Haz clic para mostrar esta curva
hide_curve = Haz clic para ocultar esta curva

hide_the_answer = Ocultar la respuesta
show_the_answer = Mostrar la respuesta

new_plot = Nueva gráfica
no_plots = Esta escena no tiene gráficas.
how_to_plot = Selecciona cuerpos y elige una magnitud en Nueva gráfica, o empieza con estas:
plot_energy_and_momentum = Graficar energía y momento lineal
curve = Curva
against = Eje x
export_plot = Guardar esta gráfica en un archivo CSV
picture_of_plot = Guardar esta gráfica como imagen
remove_this_plot = Quitar esta gráfica
add_a_curve = Añadir una curva
choose_the_x_axis = Elegir el eje x

your_prediction = { $name }, tu predicción:
restart_to_predict_again = Reinicia para predecir de nuevo
guess_is_no_number = Eso no es un número.
now_press_play = Ahora pulsa Iniciar.
nothing_measured = Esta ejecución no dio nada que medir.
measured = Medido: { $value }
spot_on = ¡Exacto!
guess_too_high = La tuya es un { $miss }% mayor.
guess_too_low = La tuya es un { $miss }% menor.

select_a_body_first = Selecciona antes un cuerpo
selected_bodies = Cuerpos seleccionados
forces_on_them = Fuerzas sobre ellos
the_whole_world = El mundo entero

read = Analizar
read_this_plot = Analizar esta gráfica
read_hint = Pendiente, área y ajustes. En cualquier gráfica, la rueda acerca y el botón derecho la mueve.
no_fit = Sin ajuste
fit_of = Ajuste: { $model }
clear_the_span = Quitar el intervalo
empty_span = Ninguna parte de la curva está en ese intervalo.
how_to_read = Arrastra por la gráfica para obtener la pendiente y el área, o para ajustar un tramo.
show_all = Mostrar todo
point_of_curve = { $y } en { $x }
span_ends = De { $start } a { $end }
span_figures = pendiente { $slope };  área { $area };  media { $mean }
fit_quality = { $formula };  residuo { $residual };  R² { $r_squared }

label_and_range = Rótulo e intervalo
from = De
slider_least = El menor valor del deslizador
slider_greatest = El mayor valor del deslizador
remove = Quitar

how_to_sweep = Cada ejecución parte del inicio de la escena y da un punto. Haz clic en un punto para abrir su ejecución.
cancel = Cancelar
runs_done = { $done } de { $runs } ejecuciones
run_the_sweep = Hacer el barrido
sweep_not_ready = Elige un valor que variar y una magnitud que medir
click_to_open_run = Haz clic para abrir esta ejecución
greatest_at = Máximo: { $y } en { $x }
open_that_run = Abrir esa ejecución
runs_without_impact = { $missing } de { $count } ejecuciones sin choque
runs_without_value = { $missing } de { $count } ejecuciones sin valor
runs_not_exact = { $inexact } de { $count } ejecuciones inexactas

rewind = Volver al principio
step_back_with_key = Retroceder un paso (,)
step_with_key = Avanzar un paso (.)
go_to_the_end = Ir al final
time_of_all = { $now } de { $end } { $unit }
timeline_use = Paso { $step }. La línea de tiempo ocupa { $used } MiB de un máximo de { $cap } MiB.
how_to_rewind = Arrastra para retroceder. Iniciar repite el tramo; un cambio toma otro rumbo desde ahí.
timeline_marks = Las marcas de arriba son tus ediciones y arrastres; las de abajo, los choques.
timeline_dropped = Lo anterior a { $time } se descartó para ahorrar memoria.

forget_trials = Olvidar los ensayos anteriores
how_to_try = Inicia, cambia algo y reinicia. Cada ejecución deja una fila aquí, y sus curvas en las gráficas.
trial = Ensayo
trial_disturbed = {"*"} Algo se cambió o se arrastró durante la ejecución.

centre_of_mass_tag = centro de masas

one_step = Un paso
stage_name = { $key ->
    [forces] fuerzas
    [predict] predicción
    [broad_phase] fase amplia
    [contacts] contactos
    [soft_islands] islas blandas
    [rigid_islands] islas rígidas
    [impacts] choques
    [finalize] finalización
    [store] almacenamiento
   *[other] { $name }
}
some_of_all = { $some } de { $all }
bodies_asleep = Cuerpos suspendidos
link_breaks = { $link } de { $holder } se rompe a { $strength } N
link_loads = Cargas en los enlaces
link_loads_hint = Pinta de rojo los enlaces que tiran y de azul los que empujan, en proporción a su resistencia si la tienen.
load_of_strength = Carga, hasta la rotura
load_up_to = Carga, hasta { $force }
pushed = compresión
pulled = tracción
in_breaking = en roturas
torques = Torques
torques_hint = Dibuja cada fuerza donde actúa, con su brazo. Haz clic en el dibujo para elegir el punto de giro.
about_the_centre = respecto al centro
about_the_pivot = respecto al punto elegido
lever_arm = brazo, m
couple = par
energy_bars = Barras de energía
energy_bars_hint = Dónde está ahora la energía, del mundo o de los cuerpos seleccionados
potential_bar = Potencial
total_bar = Total
passed_on_or_lost = Cedida o perdida
zero_of_height = Cero de altura
zero_of_height_hint = Las barras cuentan la altura desde y = { $height }. Arrastra para moverlo.
fit_sine = seno
fit_typed = fórmula
fit_typed_hint = Una fórmula en x o t. Cualquier otro nombre es un parámetro por hallar.
fit_needs_parameters = La fórmula necesita x o t, y de 1 a { $most } parámetros, como a·t^2 + b. Separa los nombres con un espacio: w t.
fit_undetermined = La fórmula no tiene valor en algunos puntos, o dos de sus parámetros hacen lo mismo.
solve_for_it = Despejarlo
goal_row = Meta
goal_none = ninguna
goal_equals = igual a
goal_value = El valor que debe tener la primera medida
goal_hint = Hallar cada valor del intervalo con el que la primera medida cumple esto
solve = Resolver
solving = Afinando las respuestas…
no_solution = Ningún valor de este intervalo cumple la meta.
solution = { $y } con { $x }
more_solutions = y { $count } más, en el CSV
solve_for_a_value = Despejar un valor
