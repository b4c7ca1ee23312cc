fit_line = reta
fit_parabola = parábola
fit_power_law = lei de potência
fit_exponential = exponencial
fit_damped_sine = seno amortecido
fit_too_few_points = Este ajuste precisa de pelo menos { $needed } pontos com x diferentes, e tem { $found }.
fit_negative_x = Uma lei de potência exige x maior ou igual a 0. Escolha um intervalo sem x negativo.
fit_changes_sign = Uma lei de potência não muda de sinal, e estes valores mudam.
fit_constant = Os valores não variam: só é possível ajustar uma reta ou uma parábola.
fit_straight = Estes pontos não seguem nenhuma exponencial que se distinga de uma reta.
fit_no_swing = Estes pontos não oscilam. Escolha um intervalo com pelo menos meia oscilação.
fit_poor = Esta curva não descreve os pontos: explica menos da metade da dispersão.
fit_out_of_range = Os coeficientes seriam grandes ou pequenos demais. Escolha um intervalo mais perto de x = 0.

too_many_runs = uma varredura pode ter no máximo 1 000 000 de execuções
no_values_to_take = { $target } não tem valores a assumir
varied_twice = { $target } aparece duas vezes: fixe ou varie, uma só vez

timeline = Linha do tempo
timeline_hint = Voltar a qualquer passo
impacts = Colisões
impacts_hint = Cada colisão, explicada
forces = Forças
forces_hint = O diagrama de corpo livre da seleção
energy_ledger = Balanço de energia
energy_ledger_hint = Para onde foi cada joule
plots = Gráficos
plots_hint = Qualquer grandeza em função de outra
speeds = Velocidades
speeds_hint = Um histograma, com Maxwell–Boltzmann
trials = Ensaios
trials_hint = Uma linha por execução, para compará-las
sweep = Varredura
sweep_hint = Executar a cena para muitos valores, e traçar a lei

experiment = Experimento
add_a_slider = Criar um controle
sweep_a_value = Varrer um valor
add_a_label = Criar um rótulo
open_hand_out = Atividade…

show = Mostrar
lab = Laboratório
names = Nomes
names_hint = Acima de cada corpo. Se são muitos, só dos que têm nome ou estão selecionados.
velocity_arrows = Vetores velocidade
velocity_arrows_hint = Numa só escala, adequada à cena e mantida durante a execução.
momentum_arrows = Vetores momento linear
momentum_arrows_hint = Massa vezes velocidade.
acceleration_arrows = Vetores aceleração
acceleration_arrows_hint = A variação da velocidade no último passo, ou então ao soltar.
free_body_diagram = Diagrama de corpo livre
free_body_diagram_hint = Cada força sobre a seleção, com o seu valor.
contact_forces = Forças de contato
contact_forces_hint = Onde os corpos se apoiam ou se pressionam.
centre_of_mass = Centro de massa
centre_of_mass_hint = De todos os corpos de massa finita.
trails = Rastros
trails_hint = Dos corpos selecionados, ou de todos se nenhum corpo móvel está selecionado.
strobe = Estroboscópio
strobe_hint = Os mesmos corpos, em intervalos de tempo iguais.
paths_ahead = Trajetórias previstas
paths_ahead_hint = Em pausa: para onde os corpos irão nos próximos três segundos.
bounding_boxes = Caixas limite
bounding_boxes_hint = A menor caixa alinhada aos eixos em torno de cada corpo.
stage_times = Tempo de cada etapa
stage_times_hint = Quanto cada etapa do passo custa ao processador.
timeline_memory = Memória da linha do tempo
pause_on_impact = Pausar na colisão
pause_on_impact_hint = Parar no instante de cada colisão, e explicá-la
colour_by = Colorir por
own_colour = Cor de cada corpo
view_from = Referencial
frame_of_world = O mundo
frame_of_centre = O centro de massa
frame_of_body = O corpo selecionado
frame_of_body_hint = Selecione um corpo para acompanhá-lo
a_flash_every = Um flash a cada
strobe_interval = O intervalo do estroboscópio
arrow_length = Tamanho dos vetores  { $factor }×
arrow_length_hint = De todos os vetores. Em 1×, a escala se ajusta à cena.

at_the_end = no final
greatest = máximo
least = mínimo
mean = média
period = período
select_to_list = Selecione outro para listá-lo.
within = em até
stop_after = após
longest_run = A duração máxima de uma execução
at_first_impact = na primeira colisão
at_first_impact_hint = Medir logo após a primeira colisão. Se não houver nenhuma a tempo, a execução fica sem resultado.

before = Antes
after = Depois

clock_too_late = O relógio marca um tempo grande demais para distinguir um passo do seguinte.
close_the_lab = Fechar o laboratório
dock_under = Pôr abaixo da cena
dock_beside = Pôr ao lado

vary = Variar
measure = Medir
stop = Parar
and = e
choose_a_value = Escolha um valor…
along_x_axis = No eixo x
choose_another_value = Escolher outro valor
first_value = O primeiro valor
up_to = a
last_value = O último valor
runs = valores
curves = curvas
count_of_values_hint = Quantos valores, igualmente espaçados
vary_a_second = Variar um segundo valor, para uma família de curvas
do_not_vary = Não variar isto
add_a_measure = Acrescentar uma medida
choose_a_quantity = Escolha uma grandeza…
do_not_measure = Não medir isto

impact_at = { $impact } em { $time } { $unit }
masses = Massas
masses_are = m₁ = { $first } kg ({ $a }); m₂ = { $second } kg ({ $b })
closing_speed = Aproximação
reduced_mass = Massa reduzida
effective_mass = Massa efetiva
impulse = Impulso
but_in_fact = Mas, de fato
normal_parts = Parte normal
friction_impulse = { $impulse } N·s na tangente, sobre { $body }
none_lost = sem perda
energy_less = { $change } J a menos
energy_more = { $change } J a mais
verdict_swap = Massas iguais e e = 1: as componentes normais apenas se trocam, e as tangenciais se mantêm.
verdict_central = Só as componentes normais mudam. As tangenciais ficam como estavam.
verdict_off_centre = A colisão é excêntrica: u₁ e u₂ são as velocidades dos pontos de contato, e μ tem um termo braço²/inércia.
verdict_rough = O atrito se opõe ao deslizamento, e por isso as componentes tangenciais e as rotações também mudam.
verdict_shared = Outros contatos, vínculos ou a aderência participaram, e a fórmula para dois corpos livres não explica tudo.
verdict_held = A massa infinita fica com o resto do momento linear.

export_ledger = Salvar o balanço num arquivo CSV
export_log = Salvar a lista num arquivo CSV
export_runs = Salvar todas as execuções num arquivo CSV
export_trials = Salvar a tabela num arquivo CSV

sum_and_inertial =
    Resultante { $sum } N
    m·a { $inertial } N

no_free_body = Selecione um corpo que possa se mover, para ver as forças sobre ele.
along_the_axes = Nos eixos
along_the_slope = No plano inclinado
along_the_slope_hint = Ao longo da superfície que ele mais pressiona ou, em voo, da trajetória
system_of_bodies = { $count } corpos, forças externas
sum_of = Resultante { $sum } N
newtons_on_slope = em N, plano a { $degrees }°
in_newtons = em N
force_size = módulo
force_along = paralela
force_across = perpend.
sum = Resultante
share_of_limit = { $percent }% do máx. { $limit } N
plot_force = Traçar: { $force }

hand_out = Atividade
go_to_students_view = Ir para o modo do aluno
go_to_students_view_hint = Salve lá, e o arquivo abrirá nesse modo
hand_out_question_hint = A resposta se escreve na aba Cena do painel lateral.
answer_is_allowed = Os alunos podem ver a resposta
number_to_predict = Valor a prever
number_to_predict_hint = O aluno o digita, executa a cena e o vê ao lado do valor medido.
what_to_call_it = Como chamá-lo
prediction_gives_away = Revelaria um valor oculto, e por isso não é pedido aos alunos.
take_off_list = Tirar desta lista
hidden_values = Valores ocultos
hidden_values_hint = Também não aparece nada que tenha um deles na fórmula. O arquivo ainda os contém como texto.
hide_a_value = Ocultar um valor
movable_bodies = Corpos que podem ser movidos
movable_bodies_hint = Os alunos podem arrastar e lançar estes, e só estes.
add_the_selected = Incluir os selecionados
select_some_bodies_first = Selecione alguns corpos antes
instruments = Instrumentos
instruments_hint = Os alunos podem abrir estes, e só estes.
gives_away = Revelaria um valor oculto

nothing_moves = Nada se move. Abra um gás na galeria, ou lance algumas bolas.
mean_speed = Rapidez média
root_mean_square = Quadrática média
thermal_energy = kT, ½ m v² média
maxwell_boltzmann_law = Maxwell–Boltzmann no plano{ $gap }f(v) = (m v / kT) exp(−m v² / 2kT)
speed_axis = rapidez (m/s)
bodies_axis = corpos
range_of_speeds = { $from } a { $to } m/s

selection_only = Só a seleção
selection_only_hint = Listar só as colisões dos corpos selecionados, e pausar só nelas
choose_an_impact = Escolha uma colisão da lista para ver a resolução.
no_impacts_yet = Nenhuma colisão ainda. Tecle Espaço para iniciar, e elas aparecem aqui.
working_gives_away = A resolução foi omitida, pois revelaria um valor oculto.
choose_another_impact = Escolher outra colisão
last_impacts = As últimas { $count } colisões
count_of_impacts = { $count ->
    [0] { $count } colisões, a última no alto
    [one] { $count } colisão
   *[other] { $count } colisões, a última no alto
}

label = Rótulo
wrong_name = Nome errado: { $fault }
label_hint = Arraste para mover, ou clique para escrever
label_syntax = Um nome entre chaves mostra o seu valor: {"{"}carrinho.vx{"}"}, {"{"}world.time{"}"}
done = Pronto
label_needs_body = Selecione um corpo para o rótulo acompanhá-lo.
travels_with = Acompanha { $name }

gravitational = Gravitacional
attraction = Atração
between_charges = Entre cargas
springs = Elástica
kinetic_moving = Cin. de translação
kinetic_turning = Cin. de rotação
in_impacts = Nas colisões
to_friction = Por atrito
to_damping = Amortecimento
energy_now = Energia atual
lost = Dissipada
put_in = Fornecida
by_drags_and_edits = Por mouse e edições
by_applied_forces = Por forças aplicadas
by_motors = Por motores
by_infinite_mass = Por massa infinita
by_lifting_apart = Ao separar corpos
at_the_start = No início
numerical_error = Erro numérico
numerical_error_hint = atual + dissipada − inicial − fornecida, medidas à parte.
empty_ledger = Tecle Espaço para iniciar, e o gráfico mostra para onde vai a energia.
energy_axis = energia (J)
time_axis = tempo ({ $unit })
start_put_in = Inicial + fornecida
time_is = tempo = { $time }

remove_curve = Remover { $name }
show_curve = Clique para mostrar esta curva
hide_curve = Clique para ocultar esta curva

hide_the_answer = Ocultar a resposta
show_the_answer = Mostrar a resposta

new_plot = Novo gráfico
no_plots = Esta cena não tem gráficos.
how_to_plot = Selecione corpos e escolha uma grandeza em Novo gráfico, ou comece com estes:
plot_energy_and_momentum = Traçar energia e momento linear
curve = Curva
against = Eixo x
export_plot = Salvar este gráfico num arquivo CSV
picture_of_plot = Salvar este gráfico como imagem
remove_this_plot = Remover este gráfico
add_a_curve = Acrescentar uma curva
choose_the_x_axis = Escolher o eixo x

your_prediction = { $name }, sua previsão:
restart_to_predict_again = Reinicie para prever de novo
guess_is_no_number = Isso não é um número.
now_press_play = Agora clique em Iniciar.
nothing_measured = Esta execução não deu nada para medir.
measured = Medido: { $value }
spot_on = Acertou em cheio.
guess_too_high = A sua ficou { $miss }% acima.
guess_too_low = A sua ficou { $miss }% abaixo.

select_a_body_first = Selecione um corpo antes
selected_bodies = Corpos selecionados
forces_on_them = Forças sobre eles
the_whole_world = O mundo todo

read = Analisar
read_this_plot = Analisar este gráfico
read_hint = Inclinação, área e ajustes. Em qualquer gráfico, role para dar zoom e arraste com o botão direito para mover.
no_fit = Sem ajuste
fit_of = Ajuste: { $model }
clear_the_span = Limpar o intervalo
empty_span = Nenhuma parte da curva está nesse intervalo.
how_to_read = Arraste pelo gráfico para obter a inclinação e a área, ou para ajustar um trecho.
show_all = Mostrar tudo
point_of_curve = { $y } em { $x }
span_ends = De { $start } a { $end }
span_figures = inclinação { $slope };  área { $area };  média { $mean }
fit_quality = { $formula };  resíduo { $residual };  R² { $r_squared }

label_and_range = Rótulo e intervalo
from = De
slider_least = O menor valor do controle
slider_greatest = O maior valor do controle
remove = Remover

how_to_sweep = Cada execução parte do início da cena e dá um ponto. Clique num ponto para abrir a sua execução.
cancel = Cancelar
runs_done = { $done } de { $runs } execuções
run_the_sweep = Fazer a varredura
sweep_not_ready = Escolha um valor para variar e uma grandeza para medir
click_to_open_run = Clique para abrir esta execução
greatest_at = Máximo: { $y } em { $x }
open_that_run = Abrir essa execução
runs_without_impact = { $missing } de { $count } execuções sem colisão
runs_without_value = { $missing } de { $count } execuções sem valor
runs_not_exact = { $inexact } de { $count } execuções inexatas

rewind = Voltar ao começo
step_back_with_key = Voltar um passo (,)
step_with_key = Avançar um passo (.)
go_to_the_end = Ir para o fim
time_of_all = { $now } de { $end } { $unit }
timeline_use = Passo { $step }. A linha do tempo ocupa { $used } MiB de no máximo { $cap } MiB.
how_to_rewind = Arraste para voltar. Iniciar repete o trecho; uma alteração toma outro rumo a partir dali.
timeline_marks = As marcas de cima são as suas edições e arrastos; as de baixo, as colisões.
timeline_dropped = O que veio antes de { $time } foi descartado para poupar memória.

forget_trials = Esquecer os ensaios anteriores
how_to_try = Inicie, mude algo e reinicie. Cada execução deixa uma linha aqui, e as suas curvas nos gráficos.
trial = Ensaio
trial_disturbed = {"*"} Algo foi alterado ou arrastado durante a execução.

centre_of_mass_tag = centro de massa

one_step = Um passo
stage_name = { $key ->
    [forces] forças
    [predict] previsão
    [broad_phase] fase ampla
    [contacts] contatos
    [soft_islands] ilhas flexíveis
    [rigid_islands] ilhas rígidas
    [impacts] colisões
    [finalize] finalização
    [store] gravação
   *[other] { $name }
}
some_of_all = { $some } de { $all }
bodies_asleep = Corpos suspensos
link_breaks = { $link } de { $holder } rompe-se a { $strength } N
link_loads = Cargas nas ligações
link_loads_hint = Pinta de vermelho as ligações que puxam e de azul as que empurram, em proporção à sua resistência, se houver.
load_of_strength = Carga, até a ruptura
load_up_to = Carga, até { $force }
pushed = compressão
pulled = tração
in_breaking = nas rupturas
torques = Torques
torques_hint = Desenha cada força onde ela age, com seu braço. Clique no desenho para escolher o polo.
about_the_centre = em torno do centro
about_the_pivot = em torno do polo escolhido
lever_arm = braço, m
couple = binário
energy_bars = Barras de energia
energy_bars_hint = Onde está agora a energia, do mundo ou dos corpos selecionados
potential_bar = Potencial
total_bar = Total
passed_on_or_lost = Cedida ou perdida
zero_of_height = Zero de altura
zero_of_height_hint = As barras contam a altura a partir de y = { $height }. Arraste para movê-lo.
fit_sine = seno
fit_typed = fórmula
fit_typed_hint = Uma fórmula em x ou t. Qualquer outro nome é um parâmetro a encontrar.
fit_needs_parameters = A fórmula precisa de x ou t, e de 1 a { $most } parâmetros, como a·t^2 + b. Separe os nomes com um espaço: w t.
fit_undetermined = A fórmula não tem valor em alguns pontos, ou dois dos seus parâmetros fazem o mesmo.
solve_for_it = Resolver para ele
goal_row = Meta
goal_none = nenhuma
goal_equals = igual a
goal_value = O valor que a primeira medida deve ter
goal_hint = Encontrar cada valor do intervalo em que a primeira medida cumpre isto
solve = Resolver
solving = Refinando as respostas…
no_solution = Nenhum valor deste intervalo cumpre a meta.
solution = { $y } com { $x }
more_solutions = e mais { $count }, no CSV
solve_for_a_value = Resolver para um valor
