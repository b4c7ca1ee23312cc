edit = Editar
view = Exibir

play_or_pause = Iniciar ou pausar
one_step_forward = Avançar um passo
one_step_back = Voltar um passo
slower = Mais devagar
faster = Mais rápido
restart = Reiniciar
start_from_here = Começar daqui
start_from_here_at_zero = Começar daqui, em t = 0
elastic_or_inelastic = Elástico ou inelástico
undo = Desfazer
redo = Refazer
cut = Recortar
copy = Copiar
paste = Colar
duplicate = Duplicar
delete = Excluir
select_all = Selecionar tudo
fix_or_free = Fixar ou soltar
snap_to_grid = Ajustar à grade
fit_the_scene = Enquadrar a cena
zoom_in = Aproximar
zoom_out = Afastar
side_panel = Painel lateral
save_a_picture = Salvar uma imagem…
save_an_animation = Salvar uma animação…
keys_and_gestures = Teclas e gestos
key_name = { $key ->
    [Space] Espaço
    [Period] Ponto
    [Comma] Vírgula
    [Up] Cima
    [Down] Baixo
    [Left] Esquerda
    [Right] Direita
   *[other] { $key }
}

scale_small = Pequeno (85%)
scale_normal = Tamanho normal
scale_large = Grande (125%)
scale_projector = Projetor (150%)
scale_hall = Auditório (200%)
dark_theme = Tema escuro
light_theme = Tema claro
scale_that_fits = cabe { $percent }%
scale_that_fits_hint = Aumente a janela para ter o tamanho todo
help = Ajuda

count_of_links = { $count ->
    [0] { $count } vínculos
    [one] { $count } vínculo
   *[other] { $count } vínculos
}
how_to_navigate = Role para dar zoom; o botão direito move a vista.
how_to_leave_tool = Esc volta a Escolher.

play = Iniciar
pause = Pausar
moment_is_start = Este instante é o início
playback_speed = Ritmo { $factor }×
playback_speed_hint = De 1/16 a 4 vezes o ritmo próprio da cena  ([ e ]). Não muda nenhum resultado.
elastic = Elástico
elastic_hint = As colisões não perdem energia: a restituição é 1, sem atrito nem aderência
inelastic = Inelástico
inelastic_hint = As colisões perdem energia, conforme a restituição e o atrito dos corpos
restitution_of = Restituição { $value }
world_restitution_hint = Velocidade de afastamento sobre a de aproximação, no mundo todo: 0 é argila, 1 não perde nada. Um corpo pode ter a sua.
restitution_overridden = O modo Elástico ignora a restituição do mundo, que é { $value }
time = Tempo
time_hint = O relógio do mundo
kinetic_energy = Energia cinética
kinetic_total_hint = De translação e de rotação: ½·m·v² + ½·I·ω², de todos os corpos
total_energy = Energia total
total_energy_hint = Energia cinética, gravitacional e elástica
momentum_x = Momento linear x
momentum_x_hint = A soma de m·v para a direita
momentum_y = Momento linear y
momentum_y_hint = A soma de m·v para cima

students_view = Modo do aluno
full_view_warning = O modo completo mostra os valores que esta cena oculta.
go_to_full_view = Ir para o modo completo

make_a_slider = Criar um controle
sweep_it = Varrer
show_to_students = Mostrar aos alunos
hide_from_students = Ocultar dos alunos

close = Fechar
pointer = Mouse
running = Execução
editing = Edição
help_files = Arquivos
tools = Ferramentas
drag_a_body = Arrastar um corpo
drag_a_body_does = Lançá-lo; em pausa, posicioná-lo
click = Clique
click_does = Selecionar um corpo ou vínculo
shift_click = Shift+clique
shift_click_does = Pôr na seleção, ou tirar
drag_on_nothing = Arrastar no vazio
drag_on_nothing_does = Selecionar com um retângulo
double_click = Clique duplo
double_click_does = Criar uma bola
drag_an_arrow = Arrastar uma seta
drag_an_arrow_does = Dar a velocidade, em pausa
drag_a_handle = Arrastar uma alça
drag_a_handle_does = Girar, redimensionar, mover um vértice ou uma ponta
right_click_a_number = Botão direito num valor
right_click_a_number_does = Criar um controle, varrer ou ocultar
drag_a_wall = Arrastar uma parede
drag_a_wall_does = Redimensionar a sala
hold_ctrl = Segurar Ctrl
hold_ctrl_does = Inverter o ajuste à grade
wheel = Roda
wheel_does = Zoom no ponteiro
right_drag = Botão direito ou do meio
right_drag_does = Mover a vista, como as setas
enter_key = Enter
enter_does = Fechar um polígono
escape_key = Esc
escape_does = Cancelar, voltar a Escolher, limpar a seleção
new_scene = Nova cena
open = Abrir
save = Salvar
save_as = Salvar como
gallery = Galeria
quit = Sair

long_step = Calculando um passo demorado. Enquanto isso, você pode continuar.
after_a_step = após um passo

help_keyboard = Sem o ponteiro
help_page_keys = Page Down, Page Up
help_page_keys_do = Corpo seguinte ou anterior; com Shift, vínculo
help_ctrl_arrows = Ctrl+setas
help_ctrl_arrows_do = O mesmo: ← → corpos, ↑ ↓ vínculos
help_shift_arrows = Shift+setas
help_shift_arrows_do = Mover a seleção; aos poucos com Ctrl
help_enter_does = Ir ao painel lateral
help_tab = Tab, Shift+Tab
help_tab_does = Controle seguinte ou anterior
help_part_key = F6
help_part_key_does = Parte seguinte da janela
help_menu_key = F10
help_menu_key_does = Os menus; depois use as setas
help_press_keys = Enter, Espaço
help_press_keys_do = Acionar o controle marcado
help_escape_does = Voltar à cena
join = Unir em um corpo
separate = Separar as partes
cut_out = Recortar dos outros
nothing_to_join = Selecione dois ou mais corpos para unir. Pistas não podem ser unidas.
nothing_to_separate = Selecione um corpo formado por vários.
nothing_to_cut_out = Pause, ponha uma forma sobre outros corpos e selecione-a. Assim ela é recortada deles.
nothing_to_slice = A faca só corta o que atravessa: comece e termine fora do corpo.
