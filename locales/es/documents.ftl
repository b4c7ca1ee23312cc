new_document = Nuevo
open_document = Abrir…
open_gallery = Galería…
save_document_as = Guardar como…
open_recent = Abrir reciente
unsaved_work = Trabajo sin guardar
shipped_scenes = Escenas incluidas
clear_this_list = Vaciar esta lista

file = Archivo
gallery_hint = Escenas y lecciones para abrir (Ctrl+G)
name_edited = { $name } (editada)
not_in_a_file = Aún no está en un archivo tuyo

close_with_key = Cerrar (Esc)
all_topics = Todas

topic_balls = Bolas
topic_shapes = Formas y rozamiento
topic_links = Vínculos y máquinas
topic_play = Juegos
topic_lessons = Lecciones
topic_speed = Pruebas de carga

work_stopped = el trabajo se detuvo antes de terminar

opening = Abriendo
saving = Guardando
exporting = Exportando
cannot_be_written = no se puede escribir: { $cause }

untitled = Sin título

save_edits = ¿Guardar los cambios en { $name }?
save_edits_detail = Si no los guardas, se perderán.
discard = Descartar
not_saved = La escena no se guardó
not_saved_detail =
    { $error }

    Tu trabajo sigue aquí, y el archivo anterior, si lo hay, está intacto.
save_elsewhere = Guardar en otro lugar…
changed_on_disk = { $name } cambió en el disco
changed_on_disk_detail = Esta ventana también tiene cambios sin guardar. Recargar los descarta; si los conservas, al guardar se reemplazará lo que hay en el disco.
keep_my_edits = Conservar mis cambios
reload = Recargar
a_scene = una escena
restore = Restaurar
later = Después
restore_detail = carom se cerró antes de guardar tus cambios en { $name }. Conservó una copia, { $made }.
restore_spare = Una descarga puede fallar, y una actividad no lleva tus resultados. Por eso carom conservó una copia completa de { $name }, { $made }.
restore_unsaved_work = ¿Restaurar el trabajo sin guardar?
work_is_kept = Tu trabajo anterior está en Archivo > Trabajo sin guardar.
hand_out_saved = Se guardó { $file } como actividad: en su inicio y sin tus resultados.
made_a_moment_ago = hecha hace un momento
made_minutes_ago = hecha hace { $minutes } minutos
made_hours_ago = hecha hace { $hours } horas
made_days_ago = hecha hace { $days } días
file_refused = No se puede abrir ese archivo
file_refused_note = La escena de la ventana sigue como estaba.
dismiss = Cerrar
try_again = Reintentar

open_a_scene = Abrir una escena
scenes = Escenas
save_the_scene_as = Guardar la escena como
export = Exportar
exists_already = { $name } ya existe
picker_overwrite = Reemplazar
picker_reload = Actualizar
picker_working_directory = Ir a la carpeta de trabajo
picker_show_hidden = Mostrar archivos ocultos
picker_show_system_files = Mostrar archivos del sistema
picker_heading_pinned = Fijadas
picker_heading_places = Lugares
picker_heading_devices = Dispositivos
picker_heading_removable_devices = Extraíbles
picker_pin_folder = Fijar esta carpeta
picker_unpin_folder = Quitar de fijadas
picker_rename_pinned_folder = Cambiar el nombre
picker_selected_file = Archivo elegido:
picker_file_name = Nombre del archivo:
picker_file_filter_all_files = Todos los archivos
picker_overwrite_file_modal_text = ya existe. ¿Quieres reemplazarlo?
picker_err_empty_folder_name = La carpeta necesita un nombre
picker_err_empty_file_name = El archivo necesita un nombre
picker_err_directory_exists = Ya hay una carpeta con ese nombre
picker_err_file_exists = Ya hay un archivo con ese nombre
picker_home_dir = Personal
picker_desktop_dir = Escritorio
picker_documents_dir = Documentos
picker_downloads_dir = Descargas
picker_audio_dir = Música
picker_pictures_dir = Imágenes
picker_videos_dir = Vídeos

for_a_worksheet = Para una actividad de trabajo
for_a_slide = Para una diapositiva
for_a_poster = Para un cartel
for_a_web_page = Para una página web
at_speed = ritmo
slow_motion_hint = Por debajo de 1 es cámara lenta.
frames_and_seconds = { $frames } fotogramas, que duran { $seconds } s.
too_many_frames = Supera los { $most } fotogramas. Acórtala o acelérala.
animation_heading = Guardar una animación
animation_detail = Un tramo de la ejecución, como un GIF que se repite.
picture_heading = Guardar una imagen
picture_detail = La escena tal como se ve, sin tiradores.
save_and_ask = Guardar…
as_on_the_screen = Como en la pantalla

making_the_animation = Creando la animación
frames_done = { $done } de { $all } fotogramas
picker_selected_items = Seleccionados:
