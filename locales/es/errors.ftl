must_be = debe ser { $rule }
must_be_but_is = debe ser { $rule }, y no { $value }
rule_finite = un número finito
rule_magnitude = un valor entre -1e30 y 1e30
rule_size = un valor entre 1e-18 y 1e18 m
rule_positive = mayor que 0
rule_non_negative = un número finito, 0 o mayor
rule_fraction = un valor entre 0 y 1
rule_rate = de 1 a 100 000 pasos por segundo
rule_time_scale = un valor entre 1e-24 y 1e18
rule_frequency = un valor entre 0 y 1e30 Hz
rule_link_length = un valor finito de al menos 1e-18 m

too_many_in_world = pueden ser como máximo 500 000
not_in_world = no está en este mundo

no_longer_in_scene = ya no está en la escena

not_a_key = debe ser una letra, un dígito, Up, Down, Left, Right, Space o Enter

must_name_a_body = debe indicar un cuerpo, como en on: (body: 0)
end_before_start = no puede ser anterior al inicio

density_needs_area = necesita un área, y un segmento de radio 0 no la tiene: dale una masa
density_of_track = no se aplica a una pista, cuya masa es infinita
finite_for_track = de una pista debe ser inf

walls_inverted = debe tener max arriba y a la derecha de min, al menos por 1e-18 m

both_ends_on_one_body = y a están en el mismo cuerpo: un vínculo necesita dos cosas que unir
both_ends_on_world = y a están ambos en el mundo: un vínculo necesita dos cosas que unir
rope_too_short = debe ser mayor que los { $between } m entre las poleas
axis_without_direction = debe tener una dirección, como en (1, 0)
stops_inverted = debe ser al menos min: el tope superior no puede quedar por debajo del inferior

polygon_count = de un polígono deben ser de 3 a 1024, y no { $count }
polygon_on_a_line = están alineados, y el polígono no tiene área
polygon_crosses = forman un polígono que se cruza
polygon_extent = deben formar un polígono de 1e-18 a 1e18 m de ancho
polygon_without_area = forman un polígono sin área

track_count = de una pista deben ser de 2 a 1024, y no { $count }
too_many_bends = pueden ser como máximo { $most }, una por tramo, y no { $count }
track_spacing = de una pista deben estar cada uno a entre 1e-18 y 1e18 m del anterior
bend_too_large = deben medir, en valor absoluto, menos de una vuelta, 6,283 radianes, y no { $bend }
arc_too_wide = incluyen { $bend }, que da un arco de más de 1e18 m

segment_length = debe estar a entre 1e-18 y 1e18 m del extremo a del segmento

disk_not_found = no existe ese archivo o carpeta
disk_denied = se denegó el permiso
disk_is_folder = es una carpeta
disk_not_folder = una parte de la ruta no es una carpeta
disk_read_only = el disco es de solo lectura
disk_full = el disco está lleno
disk_no_room = el disco no admite un archivo tan grande

disk_too_large = ocupa más de 512 MiB, el máximo de una escena
disk_circle = sus enlaces simbólicos forman un ciclo

cannot_be_opened = no se puede abrir: { $cause }
cannot_be_saved = no se puede guardar: { $cause }
cause_too_large = la escena supera el límite de 512 MiB
cause_not_text = esto no es una escena: una escena es un archivo de texto, guardado en UTF-8
cause_not_unicode = este carácter no está en UTF-8 ni en UTF-16: guarda el archivo en UTF-8
cause_empty = el archivo está vacío; la escena mínima es ()
cause_newer_version = esta escena tiene la versión { $found } y necesita un carom más reciente; este lee hasta la versión { $newest }
cause_too_many = una escena puede tener como máximo 500 000 elementos en { $list }
cause_never_begins = el archivo termina antes de que empiece la escena; la escena mínima es ()
cause_unclosed_bracket = el archivo termina sin cerrar el { $bracket } de la línea { $line }
cause_unclosed_comment = falta el */ que cierra este comentario
cause_too_deep = hay demasiados paréntesis anidados para una escena
cause_no_brackets = una escena se escribe entre paréntesis, como en (bodies: []); aquí hay { $found }
cause_after_the_end = { $found } está después del paréntesis que cierra la escena
cause_attribute = la única línea que puede ir antes de una escena es #![enable(implicit_some)]
cause_missing_colon = faltan dos puntos después de { $name }
cause_missing_comma = falta una coma o cerrar un paréntesis antes de { $found }
cause_wrong_mark = { $found } no puede ir aquí: { $advice }
cause_unexpected = { $found } no puede ir aquí, en { $field }
cause_unclosed_text = faltan las comillas que cierran este texto
cause_curly_quote = la comilla curva { $quote } no cierra un texto: escribe comillas dobles rectas (")
cause_quote_in_text = estas comillas cierran el texto antes de tiempo: dentro de un texto, escribe \"
cause_bad_escape = este texto tiene una \ que no inicia un escape; escribe \\
cause_misspelled = { $found } no vale como { $what }; ¿quisiste decir { $meant }?
cause_unknown = { $found } no vale como { $what }; aquí puede ser { $known }
cause_no_fixed_field = { $found } no vale como campo; para fijar un cuerpo, escribe mass: inf
cause_belongs_in_world = { $field } va dentro de world, como en (world: ({ $field }: …))
cause_given_twice = { $field } aparece dos veces
cause_missing_field = falta { $field }{ $example }
cause_missing_fields = faltan sus campos{ $example }
cause_missing_name = aquí va el nombre de un campo, y no { $found }{ $example }
cause_arithmetic = { $field } debe ser un número simple: una escena no hace operaciones
cause_degrees = { $field } va en radianes, y no en grados: escribe { $radians } para { $degrees }°
cause_percent = { $field } no lleva signo de porcentaje: escribe { $share } para { $percent }%
cause_unit = { $field } debe ser solo un número, en unidades del SI, sin { $unit }
cause_decimal_comma = en el archivo, los decimales llevan punto: escribe { $plain }, y no { $typed }
cause_thousands = { $field } tiene un separador de miles: escribe { $plain }, y no { $typed }
cause_thousands_or_decimal = { $field } tiene una coma en { $typed }: escribe { $whole } si separa miles, o { $decimal } si es decimal
cause_list_without_brackets = { $field } lleva varios números entre corchetes: escribe [{ $typed }]
cause_not_flat = { $field } tiene { $count } números, pero una escena es plana: deben ser dos, x e y
cause_wrong_item = cada elemento de { $list } debe ser { $expected }, y no { $found }
cause_mass_and_density = se dan mass y density a la vez: deja solo uno
cause_no_body_at = no hay cuerpo { $place }: se cuentan desde 0, y la escena tiene { $count }
no_body_named = ningún cuerpo se llama "{ $name }"
did_you_mean_name = ; ¿quisiste decir "{ $near }"?
cause_several_bodies_named = varios cuerpos se llaman "{ $name }": cambia un nombre, o da su posición en la lista
write_it_as = ; escríbelo como en { $form }
advice_quote = un texto va entre comillas dobles rectas (")
advice_minus = un número negativo lleva el signo menos (-), y no una raya
advice_colon = tras el nombre de un campo van dos puntos (:)
advice_comma = los valores se separan con comas simples (,)
advice_brackets = una escena lleva paréntesis en torno a los campos, y corchetes en torno a las listas
advice_hash = un comentario empieza con //, y un color va entre comillas dobles
advice_digits = los números usan los dígitos del 0 al 9

a_field = campo
a_link = vínculo
body_number = cuerpo { $place }
link_number = vínculo { $place }
force_number = fuerza { $place }
a_name = un nombre
expect_number = un número
expect_integer = un número entero dentro de su intervalo
expect_boolean = true o false
expect_text = un texto entre comillas dobles
expect_list = una lista entre corchetes
expect_fields = un grupo de campos entre paréntesis
expect_bare_number = solo un número, en unidades del SI
expect_mode = Elastic o Inelastic, sin comillas
expect_shape = Circle(…), Box(…), Polygon(…), Segment(…) o Track(…)
expect_link = Spring(…), Rod(…), Rope(…), Pin(…), Weld(…), Pulley(…) o Slider(…)
expect_name = un nombre sin comillas

expect_point = un par de números, como en (1, 2.5)
not_a_point = debe ser un par de números, como en (1, 2.5)
expect_points = una lista de puntos, como en [(0, 0), (1, 0), (0, 1)]
expect_angles = una lista de ángulos en radianes, como en [0, 1.57]
too_many_points = pueden ser como máximo 1024
expect_pulleys = una lista de uno o dos puntos, como en [(0, 5)]
not_pulleys = debe tener uno o dos puntos, como en [(0, 5)]
expect_whole = un número entero de 0 a 4294967295
expect_wholes = un número entero de 0 a 4294967295, o una lista de ellos
expect_body = el nombre de un cuerpo entre comillas, o su posición desde 0
expect_key = el nombre de una tecla entre comillas, como "Up" o "W"
expect_colour = un color CSS entre comillas, como "teal" o "#3fa7d6"

unknown_version = debe ser un número entero de 1 a { $newest }

expect_field_name = el nombre de un campo

name_without_dot = "{ $text }" necesita un punto entre el dueño y la magnitud, como en bola.x
give_an_owner = ; da el nombre de un cuerpo, world, bodies[i], links[i] o forces[i]
name_of_several = varios cuerpos se llaman "{ $name }": cambia un nombre, o da su posición como bodies[i]
no_such_place = no existe { $list }[{ $place }]: la escena tiene { $count }, contados desde 0
no_such_field = { $owner } no tiene "{ $found }"{ $advice }
no_such_function = no existe la función "{ $found }"{ $advice }
or = o
take_a_part = {" "}como un solo número; usa { $parts }
did_you_mean = ; ¿quisiste decir { $near }?
it_can_be = ; aquí puede ser { $known }

names_nothing = no designa nada: { $error }

is_no_name = { $name } no es el nombre de ningún cuerpo
is_name_of_several = { $name } es el nombre de varios cuerpos
not_among_bodies = { $place } no está entre los { $count } cuerpos, contados desde 0

camera_inverted = debe tener max arriba y a la derecha de min
arrow_length_range = debe ser de 0.0625 a 16
strobe_interval_range = debe ser de 0.001 a 1000 veces time_scale
too_many_curves = puede listar como máximo { $most } curvas
quantity_is_of_world = { $quantity } pertenece al mundo: omite el cuerpo
quantity_needs_body = { $quantity } necesita un cuerpo

max_below_min = debe ser mayor que min
seconds_range = debe ser de 0 a 1e6, o hasta 1e6 veces un time_scale mayor que 1
count_range = debe ser de 1 a { $most }, y no { $count }
too_many_in_view = pueden ser como máximo { $most }
ratio_is_zero = no debe ser 0: uno de los dos no podría girar
ratio_needs_discs = debe indicarse salvo que ambos extremos estén en discos
strength_of_gear = no se puede dar a un engranaje
drums_too_large = no dejan sitio entre ellos: sus radios difieren en { $step } m, contando el signo, y sus centros están a solo { $distance } m
inertia_and_factor = no puede darse junto con inertia; deja solo uno de los dos
holes_too_many_points = y el contorno pueden tener 4096 vértices en total
hole_is_no_polygon = deben ser polígonos, pero en el hueco { $place } { $cause }
hole_not_inside = deben quedar dentro del contorno sin tocarlo, pero el hueco { $place } no lo hace
holes_touch = deben estar separados, pero el hueco { $place } toca el hueco { $other }
part_of_wrong_shape = de una parte debe ser Circle, Box, Polygon o Segment
parts_count = deben ser de 1 a 1024, no { $count }
parts_too_many_points = pueden tener 16 384 vértices en total
parts_without_area = no tienen área por la que repartir la masa
formula_too_long = una fórmula puede tener como máximo 4096 caracteres
formula_too_deep = una fórmula puede anidar como máximo 64 paréntesis
formula_ends_early = termina donde debería seguir un número o un nombre
formula_unclosed = el paréntesis { $bracket } no se cierra
formula_unexpected = “{ $found }” no puede ir aquí
formula_needs_operator = falta un signo como + o * antes de { $number }
formula_arguments = { $function } lleva sus argumentos entre paréntesis y necesita { $count }
formula_unknown_name = nada se llama “{ $name }”{ $advice }
formula_may_not_name = “{ $name }” no se puede usar aquí: { $cause }
potential_names_only = un potencial solo depende de x, y, theta y mass de su cuerpo, y de parámetros
motion_names_only = un movimiento solo depende de t y de parámetros
only_for_instruments = solo lo conocen las etiquetas, las gráficas y las medidas
force_of_forces = una fuerza no puede depender de fuerzas ni de aceleraciones, que dependen de ella
bad_parameter_name = no pueden llamarse “{ $name }”: usa hasta 32 letras y cifras que empiecen por una letra, salvo t, x, y, vx, vy, speed, theta, omega y mass
parameters_repeat = pueden ser 256 como máximo, cada uno con su nombre, y “{ $name }” sobra
expect_parameters = nombres con números, como en { "{" }"k": 3{ "}" }
expect_formula = una fórmula entre comillas
is_wrong_formula = no se puede leer: { $cause }
has_wrong_formula = tiene un error en el carácter { $character } de “{ $formula }”: { $cause }
plot_needs_quantity = es incorrecto: una curva tiene o una magnitud o una fórmula
motion_needs_infinite_mass = necesita un cuerpo con mass: inf
trigger_sets_clock = no puede cambiar el tiempo, la frecuencia de pasos ni la escala de tiempo
trigger_has_no_it = habla de “it”, pero solo Hit y Enters lo tienen
ids_do_not_fit = deben dar a cada cuerpo, vínculo y fuerza un número propio
set_by_motion = depende del movimiento escrito para el cuerpo
table_too_large = es demasiado grande: una tabla puede tener 64 MiB y 1 000 000 de filas
table_not_text = no es texto; guárdalo como CSV desde su programa
table_without_headings = no tiene una fila de dos o más encabezados con números debajo
table_row_too_long = la línea { $line } tiene más números que encabezados; si sus comas son decimales, separa las celdas con punto y coma o tabuladores
table_lacks_column = no tiene la columna “{ $name }”; sus columnas son { $columns }
table_has_several = tiene varias columnas a las que podría referirse “{ $name }”; sus columnas son { $columns }
table_lacks_time = no tiene una columna llamada t o tiempo, así que indica cuál es la del tiempo; sus columnas son { $columns }
table_cell_is_text = la línea { $line } tiene “{ $text }” en la columna { $column }, que no es un número
table_marks_unclear = la columna { $column } tiene comas en sus números y la tabla también tiene puntos decimales, así que hay dos lecturas
table_unit_unknown = la unidad de la columna { $column } no se puede convertir a la de su magnitud ({ $unit })
table_time_goes_back = el tiempo retrocede en la línea { $line }; da una sola serie, en orden de tiempo
