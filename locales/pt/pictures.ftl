add_a_picture = Adicionar uma imagem…
adjust_the_backdrop = Ajustar o fundo…
choose_a_picture = Escolher uma imagem
use_the_picture_as = Usar a imagem como
use_as_skin = Textura da seleção
use_as_body = Corpo com o seu contorno
use_as_backdrop = Fundo
picture_in_student_view = Não é possível adicionar imagens no modo do aluno.

skin = Textura
skin_hint = Um PNG ou um JPEG que cobre o corpo. Você também pode soltá-lo ou colá-lo sobre o corpo.
choose_skin = Escolher…
turn_skin = Girar a imagem um quarto de volta
remove_skin = Remover a imagem

backdrop = Fundo
mark_a_length = Marcar comprimento
mark_a_length_hint = Arraste ao longo de algo na imagem cujo comprimento você conhece.
marked_length_hint = Digite o comprimento real, como 2 m ou 30 cm, para pôr a imagem em escala.
marked_slope_hint = Digite 0 se a linha deve ficar horizontal, ou 90 se deve ficar vertical.
move_backdrop = Mover
move_backdrop_hint = Arraste a imagem até o seu lugar.
opacity = Opacidade
opacity_hint = Quanto a imagem aparece atrás dos corpos.

picture_refused = A imagem { $cause }.
picture_of_other_kind = não é um PNG nem um JPEG
picture_too_many_bytes = ocupa mais de { $most } MiB
picture_too_many_pixels = tem { $size } pixels, e pode ter { $millions } milhões
picture_too_long = tem { $size } pixels, e um lado pode ter { $most }
picture_damaged = está danificada ou incompleta ({ $cause })
picture_without_end = falta o final
picture_unreadable = não pode ser lida: { $cause }
picture_without_area = não pode ser zero nem estar alinhado com across
not_base64 = deve ser um PNG ou um JPEG em base64
not_among_pictures = é { $place }, que não está entre as { $count } imagens, contadas a partir de 0
