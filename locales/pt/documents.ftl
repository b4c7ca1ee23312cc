new_document = Novo
open_document = Abrir…
open_gallery = Galeria…
save_document_as = Salvar como…
open_recent = Abrir recente
unsaved_work = Trabalho não salvo
shipped_scenes = Cenas incluídas
clear_this_list = Limpar esta lista

file = Arquivo
gallery_hint = Cenas e lições para abrir (Ctrl+G)
name_edited = { $name } (editada)
not_in_a_file = Ainda não está num arquivo seu

close_with_key = Fechar (Esc)
all_topics = Todas

topic_balls = Bolas
topic_shapes = Formas e atrito
topic_links = Vínculos e máquinas
topic_play = Jogos
topic_lessons = Lições
topic_speed = Testes de carga

work_stopped = o trabalho parou antes do fim

opening = Abrindo
saving = Salvando
exporting = Exportando
cannot_be_written = não foi possível gravar: { $cause }

untitled = Sem título

save_edits = Salvar as edições em { $name }?
save_edits_detail = Se não salvar, elas serão perdidas.
discard = Descartar
not_saved = A cena não foi salva
not_saved_detail =
    { $error }

    O seu trabalho continua aqui, e o arquivo antigo, se houver, está intacto.
save_elsewhere = Salvar em outro lugar…
changed_on_disk = { $name } mudou no disco
changed_on_disk_detail = Esta janela também tem edições não salvas. Recarregar as descarta; se as mantiver, o próximo salvamento substitui o que está no disco.
keep_my_edits = Manter as edições
reload = Recarregar
a_scene = uma cena
restore = Restaurar
later = Depois
restore_detail = O carom fechou antes de salvar as suas edições em { $name }. Ele guardou uma cópia, { $made }.
restore_spare = Um download pode falhar, e uma atividade não leva os seus resultados. Por isso o carom guardou uma cópia completa de { $name }, { $made }.
restore_unsaved_work = Restaurar o trabalho não salvo?
work_is_kept = O seu trabalho anterior está em Arquivo > Trabalho não salvo.
hand_out_saved = Salvo como atividade, no início e sem os seus resultados: { $file }
made_a_moment_ago = feita há pouco
made_minutes_ago = feita há { $minutes } minutos
made_hours_ago = feita há { $hours } horas
made_days_ago = feita há { $days } dias
file_refused = Não é possível abrir esse arquivo
file_refused_note = A cena na janela continua como estava.
dismiss = Fechar
try_again = Tentar de novo

open_a_scene = Abrir uma cena
scenes = Cenas
save_the_scene_as = Salvar a cena como
export = Exportar
exists_already = { $name } já existe
picker_overwrite = Substituir
picker_reload = Atualizar
picker_working_directory = Ir para a pasta de trabalho
picker_show_hidden = Mostrar arquivos ocultos
picker_show_system_files = Mostrar arquivos do sistema
picker_heading_pinned = Fixadas
picker_heading_places = Locais
picker_heading_devices = Dispositivos
picker_heading_removable_devices = Removíveis
picker_pin_folder = Fixar esta pasta
picker_unpin_folder = Desafixar
picker_rename_pinned_folder = Renomear
picker_selected_file = Arquivo escolhido:
picker_file_name = Nome do arquivo:
picker_file_filter_all_files = Todos os arquivos
picker_overwrite_file_modal_text = já existe. Deseja substituí-lo?
picker_err_empty_folder_name = A pasta precisa de um nome
picker_err_empty_file_name = O arquivo precisa de um nome
picker_err_directory_exists = Já existe uma pasta com esse nome
picker_err_file_exists = Já existe um arquivo com esse nome
picker_home_dir = Pasta pessoal
picker_desktop_dir = Área de trabalho
picker_documents_dir = Documentos
picker_downloads_dir = Downloads
picker_audio_dir = Músicas
picker_pictures_dir = Imagens
picker_videos_dir = Vídeos

for_a_worksheet = Para uma lista de exercícios
for_a_slide = Para um slide
for_a_poster = Para um cartaz
for_a_web_page = Para uma página web
at_speed = ritmo
slow_motion_hint = Abaixo de 1 é câmera lenta.
frames_and_seconds = { $frames } quadros, que duram { $seconds } s.
too_many_frames = Passa de { $most } quadros. Encurte ou acelere.
animation_heading = Salvar uma animação
animation_detail = Um trecho da execução, como um GIF que se repete.
picture_heading = Salvar uma imagem
picture_detail = A cena como está à vista, sem as alças.
save_and_ask = Salvar…
as_on_the_screen = Como na tela

making_the_animation = Criando a animação
frames_done = { $done } de { $all } quadros
picker_selected_items = Selecionados:
