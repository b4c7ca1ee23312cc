mass = Massa
mass_hint = Ao mudar de tamanho, o corpo mantém a massa ou a densidade, a que foi dada por último.
density = Densidade
density_hint = Massa por área. Se for dada, a massa acompanha o tamanho do corpo.
inertia = Mom. de inércia
inertia_hint = A dificuldade de girá-lo em torno do centro de massa. Digite inf para um corpo que nada faz girar. Inércia finita com massa infinita dá uma roda num eixo.
inertia_stays = A inércia própria não segue massa nem tamanho.
let_inertia_follow = Fazer a inércia segui-los
position = Posição
position_hint = Onde está o seu centro de massa.
velocity = Velocidade
velocity_hint = Do seu centro de massa.
speed_hint = O módulo da sua velocidade.
direction = Direção
heading_hint = Da sua velocidade: 0° é para a direita, e 90° para cima.
angle = Ângulo
angle_hint = No sentido anti-horário. O arquivo o guarda em radianos.
slope = Inclinação
slope_hint = A partir da horizontal, positiva se sobe para a direita.
spin = Vel. angular
spin_hint = Velocidade angular ω, no sentido anti-horário.
gravity = Gravidade
gravity_hint = A aceleração de queda livre. Para baixo é y negativo.
damping = Amortecimento
damping_hint = Resistência, como a do ar: dv/dt = g − amortecimento·v. Com 1, o corpo perde 63% da velocidade em um segundo.
spin_damping = Amort. angular
spin_damping_hint = Amortecimento angular, que freia a rotação: dω/dt = −amortecimento·ω.
restitution = Restituição
restitution_hint = Coeficiente de restituição: a velocidade de afastamento sobre a de aproximação. 0 não quica, e 1 não perde nada.
friction = Atrito
friction_hint = O coeficiente de atrito μ: a força ao longo da superfície é no máximo μ vezes a normal.
rate = Taxa de passos
rate_hint = Passos em cada segundo da janela. Os gráficos, os rastros e o retrocesso vão por passos. Cada um é dividido o quanto o seu movimento pede, e a exatidão não precisa de mais.
time_scale = Escala de tempo
time_scale_hint = Quanto tempo da cena passa em um segundo da janela. Digite 3 dias para uma lua, ou 10 ns para um elétron.
unit_days = dias
unit_years = anos
unit_au = ua
lower_left = Inferior esq.
lower_left_hint = O canto inferior esquerdo da sala.
upper_right = Superior dir.
upper_right_hint = O canto superior direito da sala.
length = Comprimento
link_length_hint = O comprimento natural da mola, o fixo da haste, ou o máximo da corda, passando pelas polias.
stiffness = Const. elástica
stiffness_hint = O k da lei de Hooke, F = −k·x.
spring_damping_hint = Uma força contrária à velocidade com que a mola se estica.
motor_speed_hint = O motor leva a este valor a velocidade angular da ponta A menos a da ponta B. Positivo é anti-horário.
torque = Torque
motor_torque_hint = O máximo que o motor fornece.
weld_angle_hint = O ângulo da ponta A menos o da ponta B, que o vínculo mantém.
rail_hint = Do trilho, no referencial da ponta B: 0° é horizontal, e 90° vertical.
lower_stop = Batente inf.
lower_stop_hint = A menor distância da ponta A à ponta B ao longo do trilho. O batente age como uma colisão.
upper_stop = Batente sup.
upper_stop_hint = A maior distância da ponta A à ponta B ao longo do trilho. O batente age como uma colisão.
pulley_hint = O ponto fixo em que a corda dobra.
bend = Curva
bend_hint = Quanto o trecho vira no sentido anti-horário: 0° é reto, e 180° um semicírculo.
link_end_hint = Onde a ponta se prende: a partir do centro de massa do corpo sem girar, ou um ponto do mundo.

unknown_name = “{ $name }” não é a unidade do campo, nem uma função ou constante conhecida
unclear_comma = a vírgula tem duas leituras: digite { $whole }{ $rest } ou { $whole }.{ $rest }
unclear_point = o ponto tem duas leituras: digite { $whole }{ $rest } ou { $whole },{ $rest }
unclear_angle = um ângulo de { $angle } precisa de unidade: digite { $angle }° ou { $angle } rad
malformed_number = não é um número nem uma conta como 10*cos(30°)
undefined_result = o resultado não é definido

shape_and_motion = Forma e movimento
material = Material
name_and_colour = Nome e cor
figures = Grandezas
groups_and_layers = Grupos e camadas
name = Nome
name_hint = Qualquer texto. Aparece em tabelas, gráficos e arquivos.
none_given = vazio
colour = Cor
colour_hint = A sua cor na cena e nos gráficos.
colour_back_hint = Voltar à cor da paleta
trail = Rastro
trail_hint = Desenha a sua trajetória.
infinite = infinita
infinite_hint = Um corpo de massa infinita mantém a velocidade, seja o que for que o atinja. Desmarque para voltar à massa anterior.
stop_it_moving = Pará-lo
stop_it_moving_hint = Nada freia uma massa infinita: ela manterá a velocidade e a rotação.
sets_the_mass = define a massa
from_the_mass = vem da massa
preset = Predefinição
preset_hint = Define de uma vez a densidade, a restituição e o atrito.
custom_material = Outro
material_hint = Densidade { $density } kg/m², restituição { $restitution }, atrito { $friction }
sticky = Gruda
sticky_hint = No modo Inelástico, uma colisão o solda ao outro corpo ou à parede.
sticky_note = Vai grudar no modo Inelástico.
this_pair = Este par
this_pair_hint = O valor próprio de um corpo, a média geométrica se ambos têm o seu, ou então o do mundo.
pair_restitution = restituição { $value }
pair_friction = atrito { $value }
pair_cannot_meet = Os grupos ou as camadas impedem estes dois de colidir.
accel_static = Sofre gravidade e amortecimento
accel_static_hint = A gravidade e o amortecimento só atuam num corpo de massa infinita se isto estiver marcado (accel_static).
groups = Grupos
groups_hint = Corpos que têm em comum um grupo diferente de 0 nunca colidem. Digite números inteiros, como 1, 4.
layers = Camadas
layers_hint = Os corpos só colidem se têm uma camada em comum. As paredes param todos. Digite números inteiros, como 0, 2.
filters_note = Dois corpos colidem se têm em comum uma camada, e nenhum grupo além do 0.

rubber = Borracha
steel = Aço
wood = Madeira
ice = Gelo
clay = Argila

mixed = vários
number_field_hint = Arraste para os lados, ou clique para digitar um número, ou uma conta como 10*cos(30°). Pode vir depois um múltiplo da unidade, como em 5 km ou 2 h.
number_menu_hint = Clique com o botão direito para criar um controle ou fazer uma varredura.
type_slider_hint = Clique para digitar um valor.
reset_slider = Voltar a { $value }
beyond_slider = o seu controle vai de { $least } a { $most }

acceleration = Aceleração
acceleration_hint = A variação da velocidade no último passo, sobre a duração dele. Antes de um passo, a que atua ao soltar.
total_mass = Massa total
total_mass_hint = A soma das massas.
mass_centre = C. de massa
mass_centre_hint = O centro de massa dos que têm massa finita.
momentum = Momento linear
momentum_hint = Quantidade de movimento, m·v. Uma massa infinita não conta.
angular_mom = Mom. angular
angular_mom_hint = Momento angular em relação à origem: I·ω + r × m·v.
kinetic = Cinética
kinetic_hint = Energia cinética: ½·m·v² + ½·I·ω².
potential = Potencial
potential_hint = Energia potencial gravitacional, nula na origem.
area = Área
area_hint = Da forma.
gyration = Raio de giração
gyration_hint = O raio de giração, √(I/m): um anel com esse raio e essa massa seria igualmente difícil de girar.
bounding_box = Caixa limite
bounding_box_hint = A menor caixa alinhada aos eixos que contém tudo.
from_corner = desde { $corner }

force_hint = Nos eixos do mundo, ou nos do corpo se gira com ele.
magnitude = Módulo
force_direction_hint = 0° é para a direita, e 90° para cima.
torque_hint = No sentido anti-horário, além do momento da própria força.
acts_at = Aplicada em
acts_at_hint = A partir do centro de massa do corpo, sem girar.
frequency = Frequência
frequency_hint = A força e o torque são multiplicados por cos(2π·frequência·tempo). Com 0, são constantes.
starts_at = Começa em
starts_at_hint = Quando começa a atuar.
ends_at = Termina em
ends_at_hint = Quando para. Digite inf para nunca.
acts_on = Sobre
acts_on_hint = O corpo em que atua. Clique para selecioná-lo.
size_direction = Módulo, direção
size_direction_hint = A força como módulo e ângulo.
turns_with_the_body = Gira com o corpo
turns_with_the_body_hint = A força mantém a direção em relação ao corpo, como a propulsão de um foguete.
key = Tecla
force_key_hint = Só atua enquanto esta tecla está pressionada. Com o relógio correndo, a tecla deixa de ser atalho.
timing = Quando atua
force_on_infinite_mass = Nenhuma força move um corpo de massa infinita.
numbered_force = Força { $number }
numbered_force_hint = Uma força aplicada. Clique para alterá-la.

own = próprio
inherited_hint = Segue { $owner ->
    [shape] a forma
    [friction] o atrito
   *[world] o mundo
}{"."} Altere para dar um valor próprio.
inherited = { $owner ->
    [shape] da forma
    [friction] do atrito
   *[world] do mundo
}
inherit = Herdar { $label }
inherit_hint = Voltar ao valor { $owner ->
    [shape] da forma
    [friction] do atrito
   *[world] do mundo
} { $value }
held_by_elastic_hint = O modo Elástico mantém isto em { $value }. Outro valor vale no modo Inelástico.
counts_in_inelastic = Vale no modo Inelástico. O Elástico usa { $value }.
only_inelastic = { $count ->
    [one] Tornar só este corpo inelástico
   *[other] Tornar só estes corpos inelásticos
}
only_inelastic_hint = Muda para o modo Inelástico, e deixa o mundo e os outros corpos com restituição 1, sem atrito e sem grudar.
held_by_elastic = modo Elástico

temperature_kt = Temperatura kT
temperature_hint = A média de ½·m·v². Alterá-la muda todas as velocidades na mesma proporção, e sorteia velocidades se todos estão em repouso.
pressure_hint = A força das colisões por metro dos lados atingidos, nos últimos 120 passos, mais ou menos. Pode ir para um gráfico.
gas = Gás
random_velocities = Sortear velocidades
random_velocities_hint = Sorteia pela distribuição de Maxwell–Boltzmann, à mesma temperatura.
wall_pressure = Pressão (sala)
pressure = Pressão

no_key = nenhuma

static_friction = Atrito estático
static_friction_hint = O coeficiente enquanto o contato não desliza. Se for menor que o de atrito cinético, vale o cinético.
drag = Arrasto
drag_hint = Uma força contra o movimento: o arrasto vezes o quadrado da velocidade.
gravitation = Gravitação
gravitation_hint = O G da lei de Newton, F = G·m·m′/r². Se não for 0, os corpos de massa finita se atraem.
coulombs_k = k de Coulomb
coulombs_k_hint = O k da lei de Coulomb, F = k·q·q′/r².
electric_field = Campo elétrico
electric_field_hint = Um campo uniforme E, que exerce q·E sobre uma carga.
magnetic_field = Campo magn.
magnetic_field_hint = Um campo magnético uniforme B, positivo saindo da tela, que desvia uma carga em movimento.
charge = Carga
charge_hint = Uma carga puntiforme no centro de massa. Com o k da natureza, 1e-5 C repele outra igual com cerca de 1 N a 1 m.
level = Nível
level_hint = O y da superfície, que pode ser arrastada na cena.
water_density_hint = Um corpo de densidade menor flutua.
water_damping = Amort. da água
water_damping_hint = Freia um corpo, na medida em que está submerso.
more_forces = Mais forças
water = Água
water_hint = Água parada abaixo de um nível, que exerce empuxo nos corpos e os freia.
more_of_bodies = Aderência, esteira, arrasto, carga
pin_to_attract = Prender, para atrair
pin_to_attract_hint = Uma massa infinita não atrai nada. Um pino o mantém no lugar com a massa anterior.
circular_orbit = Órbita circular
circular_orbit_hint = Dá-lhe a velocidade de um círculo em torno do corpo mais pesado que o atrai.

wheel_slips = Para aderir ao chão, uma roda precisa do modo Inelástico e de atrito, o seu ou o do mundo.
motor_hint = Gira os dois lados do pino, um em relação ao outro.
tension = Tração
tension_hint = A força média no último passo: positiva quando a mola, a haste ou a corda puxa. Num trilho, a força transversal. De vários vínculos, a maior.
travel = Curso
travel_hint = A distância da ponta A à ponta B ao longo do trilho.
span = Distância
span_hint = A distância atual entre as pontas, passando pelas polias, se houver.
ends = Pontas
end_a = Ponta A
end_b = Ponta B
end_in_world = mundo
end_on = em: { $holder }

only_pushes = Só empurra
only_pushes_hint = Não faz força além do seu comprimento, como um para-choque, ou a mola entre dois carrinhos que se separam.
motor_key_hint = Com uma tecla, o motor só atua enquanto ela está pressionada; senão, gira livre.
back_key = Tecla de ré
back_key_hint = Inverte o motor enquanto está pressionada. As duas teclas juntas freiam.
free_to_turn = Livre para girar
free_to_turn_hint = Como uma conta num fio, e não um vagão num trilho.
pulley_a = Polia A
pulley_b = Polia B

world = Mundo
world_tab_hint = Gravidade, paredes e os valores que os corpos herdam
selection = Seleção
selection_tab_hint = Os corpos, os vínculos ou a força selecionados
bodies = Corpos
bodies_tab_hint = Uma tabela de todos os corpos
scene = Cena
texts_tab_hint = Título, descrição e lição

angle_spin = Ângulo, ω
angle_spin_hint = Quanto está girado, e a sua velocidade angular.
speed_direction = Módulo, direção
speed_direction_hint = A mesma velocidade, como módulo e ângulo.

nothing_selected = Clique num corpo, vínculo ou força para alterar.
how_to_select_several = Para vários, use Shift+clique ou arraste um retângulo.
link = Vínculo
free_hint = Deixá-lo se mover de novo, com a massa anterior
fix = Fixar
fix_hint = Pará-lo e fixá-lo no lugar

radius = Raio
radius_hint = De uma bola.
width = Largura
height = Altura
side_hint = De uma caixa ou de um polígono, sem girar.
segment_length_hint = De um segmento, entre os centros das pontas redondas.
thickness = Espessura
thickness_hint = De um segmento ou de uma pista: o dobro do raio. A de um segmento pode ser 0.
track_length_hint = Pelo meio da pista.
bend_1 = Curva 1
bend_2 = Curva 2
bend_3 = Curva 3
bend_4 = Curva 4
bend_5 = Curva 5
bend_6 = Curva 6

momentum_column = Mom.
search_bodies = Buscar por nome ou número
bodies_found = { $found } de { $count } corpos
select_these = Selecionar estes
sort_hint = Clique para pôr os maiores primeiro.
body_at = { $name }, em { $place } m

derived_number = Isto decorre de outros valores. Experimento > Criar um controle lista quais.

title = Título
title_hint = Um nome curto
description = Descrição
description_hint = O que observar
lesson = Lição
lesson_note = A pergunta fica acima da cena, e a resposta aparece a pedido. A cena é salva com os gráficos, as sobreposições e a câmera.
question = Pergunta
question_hint = O que vai acontecer, e por quê?
answer = Resposta
answer_hint = A resolução, como no papel

no_gravity = Zero
moon = Lua
earth = Terra
mass_is_per_body = Clique num corpo para mudá-la
mass_is_per_body_hint = Cada corpo tem a sua. Ctrl+A seleciona todos.
friction_and_spin = Atrito e rotação
room = Sala
simulation = Simulação
let_bodies_sleep = Suspender corpos em repouso
let_bodies_sleep_hint = Corpos em repouso não são calculados até que algo os perturbe, o que poupa tempo.
walls = Paredes
walls_hint = Quatro paredes sólidas que param todo corpo de massa finita.
rolling_resistance = Resist. ao rolar
sliding_speed_hint = A velocidade a que leva a ponta A ao longo do trilho.
motor_force_hint = A maior força que o motor dá.
ratio = Relação
ratio_hint = As voltas de B para cada volta de A. Positiva, são engrenagens, que giram em sentidos opostos; negativa, uma correia.
drums = Enrolada em
drums_hint = O raio em que se enrola em cada ponta; 0 é uma ponta simples. Um sinal de menos a enrola pelo outro lado.
torsion = Mola de torção
torsion_hint = O torque para cada radiano de afastamento do repouso.
torsion_damping_hint = O torque contra cada radiano por segundo de giro.
rest_angle = Repouso em
rest_angle_hint = O ângulo de A menos o de B em que a mola não dá torque.
hinge_stop_hint = Um limite para o ângulo de A menos o de B. Age como uma colisão.
breaks_at = Rompe a
breaks_at_hint = A força em que se rompe. Um tranco conta como seu impulso dividido por 0,01 s.
inertia_factor = Fator de inércia
inertia_factor_hint = Multiplica a inércia da forma. Num disco, 2 é um aro e 0,8 uma esfera maciça.
built_as = Feito como
layout_disc = Disco
layout_hoop = Aro
layout_solid_sphere = Esfera maciça
layout_hollow_sphere = Esfera oca
rolling_resistance_hint = O maior torque contra o rolamento é isto vezes a força normal vezes o raio.
conveyor = Esteira
conveyor_hint = A velocidade com que sua superfície corre no sentido horário.
conveyor_slips = Sem atrito, uma esteira não leva nada.
overpass = Passa sobre si mesma
overpass_hint = Onde a pista se cruza, um corpo que vai por um trecho atravessa o outro, como num loop.
greatest_tension = Tração máx.
