edit = Editar
view = Ver

play_or_pause = Iniciar o pausar
one_step_forward = Avanzar un paso
one_step_back = Retroceder un paso
slower = Más lento
faster = Más rápido
restart = Reiniciar
start_from_here = Empezar desde aquí
start_from_here_at_zero = Empezar desde aquí, en t = 0
elastic_or_inelastic = Elástico o inelástico
undo = Deshacer
redo = Rehacer
cut = Cortar
copy = Copiar
paste = Pegar
duplicate = Duplicar
delete = Eliminar
select_all = Seleccionar todo
fix_or_free = Fijar o soltar
snap_to_grid = Ajustar a la cuadrícula
fit_the_scene = Encuadrar la escena
zoom_in = Acercar
zoom_out = Alejar
side_panel = Panel lateral
save_a_picture = Guardar una imagen…
save_an_animation = Guardar una animación…
keys_and_gestures = Teclas y gestos
key_name = { $key ->
    [Space] Espacio
    [Period] Punto
    [Comma] Coma
    [Delete] Supr
    [Enter] Intro
    [Up] Arriba
    [Down] Abajo
    [Left] Izquierda
    [Right] Derecha
   *[other] { $key }
}

scale_small = Pequeño (85%)
scale_normal = Tamaño normal
scale_large = Grande (125%)
scale_projector = Proyector (150%)
scale_hall = Auditorio (200%)
dark_theme = Tema oscuro
light_theme = Tema claro
scale_that_fits = cabe el { $percent }%
scale_that_fits_hint = Agranda la ventana para tener el tamaño completo
help = Ayuda

count_of_links = { $count ->
    [one] { $count } vínculo
   *[other] { $count } vínculos
}
how_to_navigate = La rueda acerca; el botón derecho mueve la vista.
how_to_leave_tool = Esc vuelve a Elegir.

play = Iniciar
pause = Pausar
moment_is_start = Este instante es el inicio
playback_speed = Ritmo { $factor }×
playback_speed_hint = De 1/16 a 4 veces el ritmo propio de la escena  ([ y ]). No cambia ningún resultado.
elastic = Elástico
elastic_hint = Los choques no pierden energía: la restitución es 1, sin rozamiento ni adherencia
inelastic = Inelástico
inelastic_hint = Los choques pierden energía, según la restitución y el rozamiento de los cuerpos
restitution_of = Restitución { $value }
world_restitution_hint = Velocidad de separación entre la de acercamiento, en todo el mundo: 0 es arcilla, 1 no pierde nada. Un cuerpo puede tener la suya.
restitution_overridden = El modo Elástico ignora la restitución del mundo, que es { $value }
time = Tiempo
time_hint = El reloj del mundo
kinetic_energy = Energía cinética
kinetic_total_hint = De traslación y de rotación: ½·m·v² + ½·I·ω², de todos los cuerpos
total_energy = Energía total
total_energy_hint = Energía cinética, gravitatoria y elástica
momentum_x = Momento lineal x
momentum_x_hint = La suma de m·v hacia la derecha
momentum_y = Momento lineal y
momentum_y_hint = La suma de m·v hacia arriba

students_view = Vista del alumno
full_view_warning = La vista completa muestra los valores que esta escena oculta.
go_to_full_view = Ir a la vista completa

make_a_slider = Crear un deslizador
sweep_it = Barrer
show_to_students = Mostrar a los alumnos
hide_from_students = Ocultar a los alumnos

close = Cerrar
pointer = Ratón
running = Ejecución
editing = Edición
help_files = Archivos
tools = Herramientas
drag_a_body = Arrastrar un cuerpo
drag_a_body_does = Lanzarlo; en pausa, colocarlo
click = Clic
click_does = Seleccionar un cuerpo o vínculo
shift_click = Shift+clic
shift_click_does = Añadir a la selección, o quitar
drag_on_nothing = Arrastrar en el vacío
drag_on_nothing_does = Seleccionar con un rectángulo
double_click = Doble clic
double_click_does = Añadir una bola
drag_an_arrow = Arrastrar una flecha
drag_an_arrow_does = Dar la velocidad, en pausa
drag_a_handle = Arrastrar un tirador
drag_a_handle_does = Girar, redimensionar, mover un vértice o un extremo
right_click_a_number = Clic derecho en un valor
right_click_a_number_does = Crear un deslizador, barrer u ocultar
drag_a_wall = Arrastrar una pared
drag_a_wall_does = Redimensionar el recinto
hold_ctrl = Mantener Ctrl
hold_ctrl_does = Invertir el ajuste a la cuadrícula
wheel = Rueda
wheel_does = Zoom en el puntero
right_drag = Botón derecho o central
right_drag_does = Mover la vista, como las flechas
enter_key = Intro
enter_does = Cerrar un polígono
escape_key = Esc
escape_does = Cancelar, volver a Elegir, quitar la selección
new_scene = Nueva escena
open = Abrir
save = Guardar
save_as = Guardar como
gallery = Galería
quit = Salir

long_step = Calculando un paso largo. Mientras tanto, puedes continuar.
after_a_step = tras un paso

help_keyboard = Sin el puntero
help_page_keys = Av Pág, Re Pág
help_page_keys_do = Cuerpo siguiente o anterior; con Shift, vínculo
help_ctrl_arrows = Ctrl+flechas
help_ctrl_arrows_do = Lo mismo: ← → cuerpos, ↑ ↓ vínculos
help_shift_arrows = Shift+flechas
help_shift_arrows_do = Mover la selección; poco a poco con Ctrl
help_enter_does = Ir al panel lateral
help_tab = Tab, Shift+Tab
help_tab_does = Control siguiente o anterior
help_part_key = F6
help_part_key_does = Parte siguiente de la ventana
help_menu_key = F10
help_menu_key_does = Los menús; luego usa las flechas
help_press_keys = Intro, Espacio
help_press_keys_do = Pulsar el control marcado
help_escape_does = Volver a la escena
join = Unir en un cuerpo
separate = Separar las partes
cut_out = Recortar de los demás
nothing_to_join = Selecciona dos o más cuerpos para unirlos. Las pistas no se pueden unir.
nothing_to_separate = Selecciona un cuerpo formado por varios.
nothing_to_cut_out = Pausa, pon una forma sobre otros cuerpos y selecciónala. Así se recorta de ellos.
nothing_to_slice = El cuchillo solo corta lo que atraviesa: empieza y termina fuera del cuerpo.
