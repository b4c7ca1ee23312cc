add_a_picture = Añadir una imagen…
adjust_the_backdrop = Ajustar el fondo…
choose_a_picture = Elegir una imagen
use_the_picture_as = Usar la imagen como
use_as_skin = Textura de la selección
use_as_body = Cuerpo con su contorno
use_as_backdrop = Fondo
picture_in_student_view = No se pueden añadir imágenes en la vista del alumno.

skin = Textura
skin_hint = Un PNG o un JPEG que cubre el cuerpo. También puedes soltarlo o pegarlo sobre el cuerpo.
choose_skin = Elegir…
turn_skin = Girar la imagen un cuarto de vuelta
remove_skin = Quitar la imagen

backdrop = Fondo
mark_a_length = Marcar longitud
mark_a_length_hint = Arrastra a lo largo de algo de la imagen cuya longitud conozcas.
marked_length_hint = Escribe su longitud real, como 2 m o 30 cm, para poner la imagen a escala.
marked_slope_hint = Escribe 0 si la línea debe quedar horizontal, o 90 si debe quedar vertical.
move_backdrop = Mover
move_backdrop_hint = Arrastra la imagen hasta su sitio.
opacity = Opacidad
opacity_hint = Cuánto se ve la imagen detrás de los cuerpos.

picture_refused = La imagen { $cause }.
picture_of_other_kind = no es un PNG ni un JPEG
picture_too_many_bytes = ocupa más de { $most } MiB
picture_too_many_pixels = tiene { $size } píxeles, y puede tener { $millions } millones
picture_too_long = tiene { $size } píxeles, y un lado puede tener { $most }
picture_damaged = está dañada o incompleta ({ $cause })
picture_without_end = le falta el final
picture_unreadable = no se puede leer: { $cause }
picture_without_area = no puede ser cero ni estar alineado con across
not_base64 = debe ser un PNG o un JPEG en base64
not_among_pictures = es { $place }, que no está entre las { $count } imágenes, contadas desde 0
