must_be = deve ser { $rule }
must_be_but_is = deve ser { $rule }, e não { $value }
rule_finite = um número finito
rule_magnitude = um valor entre -1e30 e 1e30
rule_size = um valor entre 1e-18 e 1e18 m
rule_positive = maior que 0
rule_non_negative = um número finito, 0 ou maior
rule_fraction = um valor entre 0 e 1
rule_rate = de 1 a 100 000 passos por segundo
rule_time_scale = um valor entre 1e-24 e 1e18
rule_frequency = um valor entre 0 e 1e30 Hz
rule_link_length = um valor finito de pelo menos 1e-18 m

too_many_in_world = podem ser no máximo 500 000
not_in_world = não está neste mundo

no_longer_in_scene = não está mais na cena

not_a_key = deve ser uma letra, um dígito, Up, Down, Left, Right, Space ou Enter

must_name_a_body = deve indicar um corpo, como em on: (body: 0)
end_before_start = não pode vir antes do início

density_needs_area = precisa de uma área, e um segmento de raio 0 não tem: dê-lhe uma massa
density_of_track = não se aplica a uma pista, cuja massa é infinita
finite_for_track = de uma pista deve ser inf

walls_inverted = deve ter max acima e à direita de min, por pelo menos 1e-18 m

both_ends_on_one_body = e a estão no mesmo corpo: um vínculo precisa de duas coisas para unir
both_ends_on_world = e a estão ambos no mundo: um vínculo precisa de duas coisas para unir
rope_too_short = deve ser maior que os { $between } m entre as polias
axis_without_direction = deve ter uma direção, como em (1, 0)
stops_inverted = deve ser pelo menos min: o batente superior não pode ficar abaixo do inferior

polygon_count = de um polígono devem ser de 3 a 1024, e não { $count }
polygon_on_a_line = estão alinhados, e o polígono não tem área
polygon_crosses = formam um polígono que se cruza
polygon_extent = devem formar um polígono de 1e-18 a 1e18 m de largura
polygon_without_area = formam um polígono sem área

track_count = de uma pista devem ser de 2 a 1024, e não { $count }
too_many_bends = podem ser no máximo { $most }, uma por trecho, e não { $count }
track_spacing = de uma pista devem estar cada um entre 1e-18 e 1e18 m do anterior
bend_too_large = devem ter, em módulo, menos de uma volta, 6,283 radianos, e não { $bend }
arc_too_wide = incluem { $bend }, que dá um arco de mais de 1e18 m

segment_length = deve estar entre 1e-18 e 1e18 m da ponta a do segmento

disk_not_found = esse arquivo ou pasta não existe
disk_denied = a permissão foi negada
disk_is_folder = é uma pasta
disk_not_folder = uma parte do caminho não é uma pasta
disk_read_only = o disco é somente leitura
disk_full = o disco está cheio
disk_no_room = o disco não comporta um arquivo tão grande

disk_too_large = tem mais de 512 MiB, o máximo de uma cena
disk_circle = os seus links simbólicos formam um ciclo

cannot_be_opened = não foi possível abrir: { $cause }
cannot_be_saved = não foi possível salvar: { $cause }
cause_too_large = a cena passa do limite de 512 MiB
cause_not_text = isto não é uma cena: uma cena é um arquivo de texto, salvo em UTF-8
cause_not_unicode = este caractere não está em UTF-8 nem em UTF-16: salve o arquivo em UTF-8
cause_empty = o arquivo está vazio; a menor cena é ()
cause_newer_version = esta cena tem a versão { $found } e precisa de um carom mais novo; este lê até a versão { $newest }
cause_too_many = uma cena pode ter no máximo 500 000 itens em { $list }
cause_never_begins = o arquivo termina antes de a cena começar; a menor cena é ()
cause_unclosed_bracket = o arquivo termina sem fechar o { $bracket } da linha { $line }
cause_unclosed_comment = falta o */ que fecha este comentário
cause_too_deep = há parênteses aninhados demais para uma cena
cause_no_brackets = uma cena se escreve entre parênteses, como em (bodies: []); aqui há { $found }
cause_after_the_end = { $found } está depois do parêntese que fecha a cena
cause_attribute = a única linha que pode vir antes de uma cena é #![enable(implicit_some)]
cause_missing_colon = faltam dois-pontos depois de { $name }
cause_missing_comma = falta uma vírgula ou fechar um parêntese antes de { $found }
cause_wrong_mark = { $found } não pode ficar aqui: { $advice }
cause_unexpected = { $found } não pode ficar aqui, em { $field }
cause_unclosed_text = faltam as aspas que fecham este texto
cause_curly_quote = a aspa curva { $quote } não fecha um texto: escreva aspas duplas retas (")
cause_quote_in_text = estas aspas fecham o texto cedo demais: dentro de um texto, escreva \"
cause_bad_escape = este texto tem uma \ que não inicia um escape; escreva \\
cause_misspelled = { $found } não vale como { $what }; você quis dizer { $meant }?
cause_unknown = { $found } não vale como { $what }; aqui pode ser { $known }
cause_no_fixed_field = { $found } não vale como campo; para fixar um corpo, escreva mass: inf
cause_belongs_in_world = { $field } vai dentro de world, como em (world: ({ $field }: …))
cause_given_twice = { $field } aparece duas vezes
cause_missing_field = falta { $field }{ $example }
cause_missing_fields = faltam os campos{ $example }
cause_missing_name = aqui vai o nome de um campo, e não { $found }{ $example }
cause_arithmetic = { $field } deve ser um número simples: uma cena não faz contas
cause_degrees = { $field } é em radianos, e não em graus: escreva { $radians } para { $degrees }°
cause_percent = { $field } não leva sinal de porcentagem: escreva { $share } para { $percent }%
cause_unit = { $field } deve ser só um número, em unidades SI, sem { $unit }
cause_decimal_comma = no arquivo, os decimais levam ponto: escreva { $plain }, e não { $typed }
cause_thousands = { $field } tem um separador de milhares: escreva { $plain }, e não { $typed }
cause_thousands_or_decimal = { $field } tem uma vírgula em { $typed }: escreva { $whole } se ela separa milhares, ou { $decimal } se é decimal
cause_list_without_brackets = { $field } leva vários números entre colchetes: escreva [{ $typed }]
cause_not_flat = { $field } tem { $count } números, mas uma cena é plana: devem ser dois, x e y
cause_wrong_item = cada item de { $list } deve ser { $expected }, e não { $found }
cause_mass_and_density = mass e density foram dados juntos: deixe só um deles
cause_no_body_at = não há corpo { $place }: eles se contam a partir de 0, e a cena tem { $count }
no_body_named = nenhum corpo se chama "{ $name }"
did_you_mean_name = ; você quis dizer "{ $near }"?
cause_several_bodies_named = vários corpos se chamam "{ $name }": renomeie um, ou dê a sua posição na lista
write_it_as = ; escreva como em { $form }
advice_quote = um texto vai entre aspas duplas retas (")
advice_minus = um número negativo leva o sinal de menos (-), e não um travessão
advice_colon = depois do nome de um campo vêm dois-pontos (:)
advice_comma = os valores se separam por vírgulas simples (,)
advice_brackets = uma cena tem parênteses em torno de campos, e colchetes em torno de listas
advice_hash = um comentário começa com //, e uma cor vai entre aspas duplas
advice_digits = os números usam os dígitos de 0 a 9

a_field = campo
a_link = vínculo
body_number = corpo { $place }
link_number = vínculo { $place }
force_number = força { $place }
a_name = um nome
expect_number = um número
expect_integer = um número inteiro dentro do seu intervalo
expect_boolean = true ou false
expect_text = um texto entre aspas duplas
expect_list = uma lista entre colchetes
expect_fields = um grupo de campos entre parênteses
expect_bare_number = só um número, em unidades SI
expect_mode = Elastic ou Inelastic, sem aspas
expect_shape = Circle(…), Box(…), Polygon(…), Segment(…) ou Track(…)
expect_link = Spring(…), Rod(…), Rope(…), Pin(…), Weld(…), Pulley(…) ou Slider(…)
expect_name = um nome sem aspas

expect_point = um par de números, como em (1, 2.5)
not_a_point = deve ser um par de números, como em (1, 2.5)
expect_points = uma lista de pontos, como em [(0, 0), (1, 0), (0, 1)]
expect_angles = uma lista de ângulos em radianos, como em [0, 1.57]
too_many_points = podem ser no máximo 1024
expect_pulleys = uma lista de um ou dois pontos, como em [(0, 5)]
not_pulleys = deve ter um ou dois pontos, como em [(0, 5)]
expect_whole = um número inteiro de 0 a 4294967295
expect_wholes = um número inteiro de 0 a 4294967295, ou uma lista deles
expect_body = o nome de um corpo entre aspas, ou a sua posição a partir de 0
expect_key = o nome de uma tecla entre aspas, como "Up" ou "W"
expect_colour = uma cor CSS entre aspas, como "teal" ou "#3fa7d6"

unknown_version = deve ser um número inteiro de 1 a { $newest }

expect_field_name = o nome de um campo

name_without_dot = "{ $text }" precisa de um ponto entre o dono e a grandeza, como em bola.x
give_an_owner = ; dê o nome de um corpo, world, bodies[i], links[i] ou forces[i]
name_of_several = vários corpos se chamam "{ $name }": renomeie um, ou dê a sua posição como bodies[i]
no_such_place = não existe { $list }[{ $place }]: a cena tem { $count }, contados a partir de 0
no_such_field = { $owner } não tem "{ $found }"{ $advice }
no_such_function = não existe a função "{ $found }"{ $advice }
or = ou
take_a_part = {" "}como um só número; use { $parts }
did_you_mean = ; você quis dizer { $near }?
it_can_be = ; aqui pode ser { $known }

names_nothing = não designa nada: { $error }

is_no_name = { $name } não é o nome de nenhum corpo
is_name_of_several = { $name } é o nome de vários corpos
not_among_bodies = { $place } não está entre os { $count } corpos, contados a partir de 0

camera_inverted = deve ter max acima e à direita de min
arrow_length_range = deve ser de 0.0625 a 16
strobe_interval_range = deve ser de 0.001 a 1000 vezes time_scale
too_many_curves = pode listar no máximo { $most } curvas
quantity_is_of_world = { $quantity } pertence ao mundo: omita o corpo
quantity_needs_body = { $quantity } precisa de um corpo

max_below_min = deve ser maior que min
seconds_range = deve ser de 0 a 1e6, ou até 1e6 vezes um time_scale maior que 1
count_range = deve ser de 1 a { $most }, e não { $count }
too_many_in_view = podem ser no máximo { $most }
ratio_is_zero = não pode ser 0: um dos dois não poderia girar
ratio_needs_discs = tem de ser indicado, a não ser que as duas pontas estejam em discos
strength_of_gear = não pode ser dado a uma engrenagem
drums_too_large = não deixam espaço entre si: os raios diferem em { $step } m, contando o sinal, e os centros estão a apenas { $distance } m
inertia_and_factor = não pode ser dado junto com inertia; deixe só um dos dois
holes_too_many_points = e o contorno podem ter 4096 vértices ao todo
hole_is_no_polygon = devem ser polígonos, mas no furo { $place } { $cause }
hole_not_inside = devem ficar dentro do contorno sem tocá-lo, mas o furo { $place } não fica
holes_touch = devem ficar separados, mas o furo { $place } toca o furo { $other }
part_of_wrong_shape = de uma parte deve ser Circle, Box, Polygon ou Segment
parts_count = devem ser de 1 a 1024, não { $count }
parts_too_many_points = podem ter 16 384 vértices ao todo
parts_without_area = não têm área pela qual repartir a massa
formula_too_long = uma fórmula pode ter no máximo 4096 caracteres
formula_too_deep = uma fórmula pode aninhar no máximo 64 parênteses
formula_ends_early = termina onde deveria vir um número ou um nome
formula_unclosed = o parêntese { $bracket } não é fechado
formula_unexpected = “{ $found }” não pode ficar aqui
formula_needs_operator = falta um sinal como + ou * antes de { $number }
formula_arguments = { $function } leva seus argumentos entre parênteses e precisa de { $count }
formula_unknown_name = nada se chama “{ $name }”{ $advice }
formula_may_not_name = “{ $name }” não pode ser usado aqui: { $cause }
potential_names_only = um potencial depende apenas de x, y, theta e mass do seu corpo, e de parâmetros
motion_names_only = um movimento depende apenas de t e de parâmetros
only_for_instruments = só rótulos, gráficos e medidas o conhecem
force_of_forces = uma força não pode depender de forças nem de acelerações, que dependem dela
bad_parameter_name = não podem se chamar “{ $name }”: use até 32 letras e algarismos começando por uma letra, exceto t, x, y, vx, vy, speed, theta, omega e mass
parameters_repeat = podem ser no máximo 256, cada um com seu nome, e “{ $name }” está a mais
expect_parameters = nomes com números, como em { "{" }"k": 3{ "}" }
expect_formula = uma fórmula entre aspas
is_wrong_formula = não pode ser lida: { $cause }
has_wrong_formula = tem um erro no caractere { $character } de “{ $formula }”: { $cause }
plot_needs_quantity = está errado: uma curva tem ou uma grandeza ou uma fórmula
motion_needs_infinite_mass = precisa de um corpo com mass: inf
trigger_sets_clock = não pode mudar o tempo, a taxa de passos nem a escala de tempo
trigger_has_no_it = fala de “it”, mas só Hit e Enters o têm
ids_do_not_fit = devem dar a cada corpo, vínculo e força um número próprio
set_by_motion = depende do movimento escrito para o corpo
table_too_large = é grande demais: uma tabela pode ter 64 MiB e 1 000 000 de linhas
table_not_text = não é texto; salve-o como CSV no seu programa
table_without_headings = não tem uma linha de dois ou mais cabeçalhos com números abaixo
table_row_too_long = a linha { $line } tem mais números que cabeçalhos; se as vírgulas são decimais, separe as células com ponto e vírgula ou tabulações
table_lacks_column = não tem a coluna “{ $name }”; suas colunas são { $columns }
table_has_several = tem várias colunas a que “{ $name }” pode se referir; suas colunas são { $columns }
table_lacks_time = não tem uma coluna chamada t ou tempo, então indique qual é a do tempo; suas colunas são { $columns }
table_cell_is_text = a linha { $line } tem “{ $text }” na coluna { $column }, que não é um número
table_marks_unclear = a coluna { $column } tem vírgulas nos números e a tabela também tem pontos decimais, então há duas leituras
table_unit_unknown = a unidade da coluna { $column } não pode ser convertida na da sua grandeza ({ $unit })
table_time_goes_back = o tempo volta atrás na linha { $line }; dê uma só série, em ordem de tempo
