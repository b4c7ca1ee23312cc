scene_playground = Área livre
    .description = Pegue uma bola e lance-a. Tecle E para alternar entre colisões elásticas e inelásticas, e observe a energia total. Clique numa bola para alterá-la em pleno voo.

scene_head_on = Colisão frontal
    .description = Três pares colidem de frente. Massas iguais trocam de velocidade; uma bola leve ricocheteia numa pesada; uma pesada atropela uma leve e segue adiante. Tecle E e reinicie para ver o mesmo com restituição 0,5.
    .name_equal_moving = igual, móvel
    .name_equal_at_rest = igual, parada
    .name_light_moving = leve, móvel
    .name_heavy_at_rest = pesada, parada
    .name_heavy_moving = pesada, móvel
    .name_light_at_rest = leve, parada

scene_glancing = Colisão oblíqua
    .description = Uma bola atinge de raspão outra de mesma massa. Só a componente da velocidade na linha dos centros é transferida, e por isso as duas saem em ângulo reto, a 1,8 e 2,4 m/s.
    .name_striker = projétil
    .name_target = alvo

scene_pool_break = Saída de bilhar
    .description = Uma mesa em tamanho real, vista de cima; o amortecimento faz o papel do pano. Reduza o ritmo a 1/16 e veja o golpe atravessar o triângulo. Depois reinicie, e arraste a ponta da seta da bola branca para dar a sua própria tacada.
    .name_cue = branca

scene_gas = Gás quente e gás frio
    .description = Bolas laranja rápidas à esquerda, azuis lentas à direita. As colisões repartem a energia até as cores não se distinguirem pela velocidade, e o total não muda em nenhum algarismo exibido.

scene_own_gravity = Cada um com sua gravidade
    .description = A gravidade ou o amortecimento próprio de um corpo substitui o do mundo. Da esquerda para a direita: Terra (a do mundo), Marte, Lua, nenhuma e para cima; depois a Terra de novo, com amortecimento de 0,5; 2 e 6 por segundo. Clique numa bola para ver quais valores são dela.
    .name_earth = Terra
    .name_mars = Marte
    .name_moon = Lua
    .name_weightless = sem peso
    .name_upward = para cima
    .name_in_air = no ar
    .name_in_water = na água
    .name_in_honey = no mel

scene_groups_and_layers = Grupos e camadas
    .description = As bolas laranja estão na camada 1 e as azuis na camada 2, e por isso as cores se atravessam. A bola grande e as verdes estão nas duas camadas e batem em todas, mas as verdes são de um mesmo grupo e não batem entre si. As paredes param todas.
    .name_on_both_layers = nas duas camadas

scene_pile = Uma pilha
    .description = 240 bolas caem, batem umas nas outras e param. Arraste uma pela pilha, ou tecle E e lance uma contra ela: no modo Elástico, nem uma pilha tira energia.

scene_dominoes = Dominós
    .description = Cada peça é um doze avos mais alta que a anterior. Um toque na menor derruba uma com dez vezes a sua massa, porque cada queda libera mais energia do que a seguinte precisa.

scene_tower = Uma torre para derrubar
    .description = Ela fica perfeitamente imóvel até você fazer alguma coisa. Lance contra ela a pesada bola laranja, ou tire um pilar.
    .name_wrecker = demolidora

scene_galton_board = Tábua de Galton
    .description = Em cada pino, a bola vai para a esquerda ou para a direita. Nenhum caminho pode ser previsto, mas juntos eles formam uma curva em sino nas canaletas.

scene_race = Deslizar ou rolar
    .description = Três planos inclinados de 15°. O bloco desliza sem atrito, com g sen 15° = 2,54 m/s². O disco também precisa ganhar rotação, e fica com dois terços disso; o aro, com toda a massa na borda, com a metade.
    .name_block = bloco
    .name_disc = disco
    .name_hoop = aro

scene_drum = Tambor giratório
    .description = O tambor é um polígono côncavo de massa infinita, e por isso continua girando com qualquer carga. Clique nele e mude a velocidade angular: a 3 rad/s, a carga para de tombar e gira junto.
    .name_drum = tambor

scene_shape_gas = Um gás de formas
    .description = No começo, nada gira. Colisões excêntricas passam energia para a rotação, até as formas com vértices terem nela cerca de um terço da sua energia, enquanto o total se conserva. Os discos nunca começam a girar: sem atrito, nada lhes dá torque.

scene_cradle = Bolas suspensas
    .description = Entra uma bola, sai uma bola: o único resultado que conserva o momento linear e a energia enquanto o golpe passa de par em par. Pause, levante duas bolas e tente de novo, ou tecle E para ver o movimento se extinguir.
    .name_ball_1 = bola 1
    .name_ball_2 = bola 2
    .name_ball_3 = bola 3
    .name_ball_4 = bola 4
    .name_ball_5 = bola 5

scene_pendulum_waves = Ondas de pêndulos
    .description = O pêndulo mais longo oscila 15 vezes por minuto, o seguinte 16, e assim por diante até 29. Eles formam serpentes e fileiras, e após exatamente 60 s se alinham de novo.

scene_double_pendulum = Pêndulo duplo e seu gêmeo
    .description = A ponta da direita parte deslocada de um décimo de milímetro. Por alguns segundos os dois se movem juntos; depois, não têm nada em comum. Isso é o caos, e ainda assim cada reinício o repete exatamente.
    .name_left_elbow = junta esquerda
    .name_left_tip = ponta esquerda
    .name_right_elbow = junta direita
    .name_right_tip = ponta direita

scene_coupled_springs = Osciladores acoplados
    .description = Dois osciladores iguais, ligados por uma mola fraca. Só o da esquerda começa em movimento, mas em cerca de 8 s passa todo o movimento ao da direita, e depois o recebe de volta.
    .name_left = esquerdo
    .name_right = direito

scene_ballistic_pendulum = Pêndulo balístico
    .description = Um projétil de 200 g a 20 m/s se aloja num bloco de 1,8 kg. O momento linear se conserva, e eles partem a 2 m/s e sobem 20 cm; nove décimos da energia se perdem na colisão. Tecle Espaço para disparar.
    .name_block = bloco
    .name_pellet = projétil

scene_rope_bridge = Ponte de cordas
    .description = Tábuas amarradas com cordas curtas. A ponte cede a cada carga, e quanto mais esticada fica, maior a tração nas cordas. Clique numa corda para ler a tração, ou exclua uma.
    .name_boulder = rocha
    .name_crate = caixote

scene_cart = Carrinho a motor
    .description = Cada roda é presa ao carrinho por um motor. Clique num eixo para mudar a velocidade ou o torque: com pouco torque o carrinho empaca numa lombada, e com pouco atrito as rodas patinam.
    .name_road = estrada
    .name_cart = carrinho
    .name_rear_wheel = roda traseira
    .name_front_wheel = roda dianteira
    .name_parcel = pacote

scene_blob = Gelatina
    .description = Treze bolas e 36 molas formam uma gelatina. Pegue-a e lance-a contra uma parede, ou selecione as molas e deixe-a mais firme ou mais mole.
    .name_heart = centro

scene_car = Dirija um carro
    .description = Segure → para andar e ← para frear ou dar ré. Depois das colinas há uma pilha de caixotes. Clique num eixo para alterar o motor.
    .name_tree = árvore
    .name_ground = solo
    .name_road = estrada
    .name_car = carro
    .name_rear_wheel = roda traseira
    .name_front_wheel = roda dianteira
    .name_crate = caixote

scene_lander = Pouso na Lua
    .description = Segure ↑ para ligar o motor, e ← ou → para girar. Voe sobre a montanha e pouse na plataforma verde a menos de 1 m/s.
    .name_earth = Terra
    .name_moon = lua
    .name_start = partida
    .name_pad = plataforma
    .name_lander = módulo

scene_pool_table = Mesa de bilhar
    .description = Espaço dá a saída. Quando as bolas pararem, pause, clique na branca e arraste a ponta da seta para mirar a próxima tacada. O pano é amortecimento, e o que cai numa caçapa fica lá.
    .name_frame = armação
    .name_cloth = pano
    .name_pocket = caçapa
    .name_pocket_rim = borda da caçapa
    .name_cushion = tabela
    .name_cue_ball = bola branca

scene_marble_run = Pista de bolinhas
    .description = Oito bolinhas de gude rolam pelas ondas, fazem duas curvas e passam por uma roda de pás até a tigela. As pistas são arcos de verdade: arraste um trecho para curvá-lo, ou desenhe outras com a ferramenta Pista.
    .name_waves = ondas
    .name_first_bend = primeira curva
    .name_second_bend = segunda curva
    .name_bowl = tigela
    .name_wheel = roda

scene_planets = Da poeira aos planetas
    .description = 120 grãos que grudam orbitam uma estrela e se atraem. Os que se tocam ficam juntos, e quanto maior um aglomerado, mais ele recolhe.
    .name_star = estrela

scene_truss_bridge = Ponte treliçada
    .description = Segure → para atravessar e ← para voltar. Cada barra se rompe com 40 kN, e a cor mostra a sua carga. Deixe o caminhão mais pesado: qual barra cede primeiro?
    .caption_1 = Massa do caminhão
    .name_truck = caminhão
    .name_rear_wheel = roda traseira
    .name_front_wheel = roda dianteira

scene_trebuchet = Trabuco
    .description = Tecle Espaço para lançar. O contrapeso cai, o braço gira a funda, e ela se solta quando a tração atinge uma dada força. Mude essa força para mirar.
    .caption_1 = A funda se solta com
    .name_arm = braço
    .name_counterweight = contrapeso
    .name_stone = pedra

scene_pendulum_clock = Relógio de pêndulo
    .description = O peso move uma roda de 30 dentes. A âncora deixa passar um a cada 2 s, e recebe um pequeno empurrão que mantém o pêndulo em movimento. Assim, o ponteiro dá uma volta por minuto. Mais peso amplia a oscilação, mas quase não muda o ritmo.
    .caption_1 = Peso motor
    .name_bob = lentilha
    .name_barrel = tambor
    .name_escape_wheel = roda de escape
    .name_anchor = âncora
    .name_pinion = pinhão
    .name_hand = ponteiro
    .name_weight = peso

scene_roller_coaster = Montanha-russa
    .description = Só a rapidez mantém o carrinho no trilho. Sem atrito ele passa pelo loop, sobe até a altura de onde partiu e volta. Aumente o amortecimento até ele não completar mais a volta.
    .caption_1 = Amortecimento
    .name_track = trilho
    .name_car = carrinho
    .name_rear_wheel = roda traseira
    .name_front_wheel = roda dianteira

scene_moving_target = Alvo móvel
    .description = Lance a bola por cima do muro e dentro do alvo verde, que não espera. Mire com os controles e tecle Espaço. O relógio para quando você acerta.
    .caption_1 = Ângulo
    .caption_2 = Velocidade
    .name_target = alvo
    .name_ball = bola

scene_soft_landing = Pouso suave
    .description = A sonda cai 12 m até a Lua. Seu motor acende uma vez, empurra com o triplo do peso dela e apaga quando a queda termina. Escolha a altura em que ele acende, para pousar a menos de 1 m/s. O relógio para se você conseguir.
    .caption_1 = Altura da ignição
    .caption_2 = Pouso
    .name_probe = sonda

scene_ring_the_bell = Toque o sino
    .description = Uma força de apenas 1 N balança um bloco de 1 kg numa mola de 9 N/m. Ache o ritmo que o leva até o sino. O relógio para quando ele toca.
    .caption_1 = Ritmo, em rad/s
    .name_bell = sino
    .name_block = bloco

scene_lessons_01_head_on = Colisão frontal elástica
    .description = Tecle Espaço para iniciar.
    .question = Uma bola de 0,5 kg a 1 m/s colide frontal e elasticamente com uma de 1,5 kg a −0,5 m/s. Com que velocidade sai cada uma?
    .answer =
        O momento linear se conserva: 0,5 v₁ + 1,5 v₂ = 0,5 × 1 − 1,5 × 0,5 = −0,25 kg·m/s. A velocidade de afastamento é igual à de aproximação: v₂ − v₁ = 1,5 m/s.
        Logo, a bola leve sai com v₁ = −1,25 m/s e a pesada com v₂ = 0,25 m/s. A energia cinética é 0,4375 J antes e depois.
    .caption_1 = Massa da direita
    .caption_2 = Velocidade final da bola leve
    .name_light = leve
    .name_heavy = pesada

scene_lessons_02_lost_energy = Para onde foi a energia?
    .description = O mesmo par da colisão frontal, com restituição 0,5.
    .question = As bolas de 0,5 e 1,5 kg colidem a 1 e −0,5 m/s, e se afastam com metade da velocidade de aproximação. Com que velocidade sai cada uma, e para onde foi a energia?
    .answer =
        O momento linear ainda é −0,25 kg·m/s, mas v₂ − v₁ = 0,5 × 1,5 = 0,75 m/s. Logo, v₁ = −0,6875 m/s e v₂ = 0,0625 m/s.
        De 0,4375 J, restam 0,1211 J. Com a massa reduzida μ = 0,375 kg, a colisão dissipou ½ μ (1 − e²) u² = ½ × 0,375 × 0,75 × 1,5² = 0,3164 J. Em bolas reais, isso vira calor e som.
    .caption_1 = Restituição
    .caption_2 = Energia dissipada na colisão
    .name_light = leve
    .name_heavy = pesada

scene_lessons_03_right_angle = Saída em ângulo reto
    .description = Espaço inicia, e para na colisão. Tecle de novo para continuar.
    .question = Uma bola a 2 m/s atinge outra igual, em repouso, a um raio de distância do centro. Qual é o ângulo entre as trajetórias depois da colisão?
    .answer =
        90°, em qualquer colisão oblíqua. Massas iguais trocam as componentes normais das velocidades: o alvo fica com toda essa componente, e a bola branca só com a tangencial.
        Aqui a normal está a 30°: o alvo sai a 2 cos 30° = 1,732 m/s, e a bola branca a 2 sen 30° = 1 m/s.
    .caption_1 = Desvio do centro
    .caption_2 = Rapidez final do alvo
    .name_cue = branca
    .name_target = alvo

scene_lessons_04_centre_of_mass = Visto do centro de massa
    .description = A câmera acompanha o centro de massa. Mostrar > Referencial muda isso.
    .question = Uma bola de 1 kg a 2 m/s colide oblíqua e elasticamente com uma de 3 kg em repouso. No referencial do centro de massa, qual é a velocidade de cada uma antes da colisão, e depois?
    .answer =
        O centro de massa se move o tempo todo a (1 × 2 + 3 × 0) / 4 = 0,5 m/s. Vista dele, a bola leve chega a 1,5 m/s e a pesada a 0,5 m/s, com momentos lineares iguais e opostos.
        Eles devem continuar iguais e opostos, e a energia também se conserva. Logo, depois as velocidades ainda são 1,5 e 0,5 m/s: a colisão apenas gira a reta em que elas se movem.
    .caption_1 = Massa parada
    .name_light = leve
    .name_heavy = pesada

scene_lessons_05_sticking = Grudando fora do centro
    .description = A bola em movimento gruda.
    .question = Um disco de 1 kg e raio 0,25 m, a 2 m/s, gruda em outro igual que está a 0,25 m da sua trajetória. Nenhum deles girava. Como se move o conjunto?
    .answer =
        O momento linear dá 1 m/s. Em relação ao centro de massa, o momento angular era 1 × 2 × 0,125 = 0,25 kg·m²/s, e se conserva.
        O momento de inércia do conjunto é 2 × (½ m r² + m r²) = 0,1875 kg·m², e ele gira a 0,25 / 0,1875 = 1,333 rad/s. Dos 2 J, 1 J segue como translação e 0,167 J como rotação. O gráfico toma cada disco à parte, e por isso conta 0,111 J dessa rotação como translação: os centros giram um em torno do outro.
    .caption_1 = Linha da massinha
    .caption_2 = Velocidade angular do conjunto
    .name_putty = massinha
    .name_target = alvo

scene_lessons_06_bouncing = Até quando a bola quica?
    .description = A taxa é de 10 000 passos por segundo, para que os últimos quiques, bem pequenos, contem.
    .question = Uma bola é solta de 2 m, e cada quique conserva 0,8 da sua velocidade. Ela quica infinitas vezes. Ela chega a parar?
    .answer =
        Sim. A primeira queda dura t = √(2h/g) = 0,6386 s, e cada voo seguinte dura 0,8 do anterior: 2t × 0,8; 2t × 0,8²; e assim por diante.
        Essa progressão geométrica tem soma finita: t (1 + e) / (1 − e) = 0,6386 × 9 = 5,747 s.
    .caption_1 = Restituição
    .name_ball = bola
    .name_bounces = Quiques

scene_lessons_07_stacked_balls = Bola leve sobre uma pesada
    .description = Todos os quiques são elásticos.
    .question = Uma bola de 1 kg está sobre uma de 3 kg, e as duas são soltas de 1 m. Quanto sobe a leve após o quique?
    .answer =
        4 m. As duas chegam com v = 4,43 m/s. A pesada quica primeiro, e encontra a leve com velocidade de aproximação 2v.
        Com massas de 3 para 1, a pesada para de vez e a leve sobe com 2v. A altura é proporcional ao quadrado da velocidade, e ela sobe quatro vezes o que caiu: de y = 0 a y = 4 m.
    .caption_1 = Massa de baixo
    .caption_2 = Quanto sobe a bola leve
    .name_heavy = pesada
    .name_light = leve

scene_lessons_08_cradle = Pêndulo de Newton
    .description = Cinco bolas iguais em hastes de 2 m.
    .question = Uma bola desce 0,4 m e atinge a fileira. Duas bolas saindo com metade da velocidade conservariam o momento linear. Por que só sai uma, e até que altura ela sobe?
    .answer =
        A bola chega com √(2 g h) = 2,80 m/s. Duas bolas com metade dessa velocidade teriam só metade da energia cinética.
        Cada colisão é entre massas iguais, que trocam de velocidade; assim o golpe percorre a fileira e deixa cada bola em repouso. A última sai a 2,80 m/s e sobe 0,4 m.
    .caption_1 = Primeira massa
    .caption_2 = Quanto sobe a última bola
    .name_first = primeira
    .name_second = segunda
    .name_third = terceira
    .name_fourth = quarta
    .name_last = última

scene_lessons_09_ballistic_pendulum = O pêndulo balístico
    .description = Reduza o ritmo para ver a bala voar.
    .question = Uma bala de 50 g a 100 m/s se aloja num bloco suspenso de 1,95 kg. Até que altura eles sobem?
    .answer =
        Na colisão conserva-se o momento linear: V = 0,05 × 100 / 2 = 2,5 m/s. Na subida conserva-se a energia: h = V² / 2g = 0,3186 m.
        Só pela energia daria 12,7 m, mas dos 250 J da bala apenas 6,25 J restam após a colisão.
    .caption_1 = Rapidez da bala
    .caption_2 = Quanto eles sobem
    .name_bullet = bala
    .name_block = bloco

scene_lessons_10_terminal_speed = Velocidade terminal
    .description = Cada bola tem o seu amortecimento k, de modo que dv/dt = g − k v.
    .question = Duas bolas caem do repouso, com amortecimento de 2 e 4 por segundo. Em que velocidade cada uma se estabiliza, e em quanto tempo?
    .answer =
        A velocidade deixa de variar quando k v = g; logo, v = g / k: 4,905 m/s e 2,4525 m/s.
        Até lá, v = (g / k) (1 − exp(−k t)), que chega a 63% desse valor após 1 / k: 0,5 s e 0,25 s.
    .caption_1 = Velocidade terminal com k = 2

scene_lessons_11_pi = Colisões que calculam π
    .description = A última colisão vem depois de 10 s. Então reinicie, dê 1e6 kg à bola pesada e execute de novo.
    .question = Uma bola de 10 000 kg empurra uma de 1 kg contra uma parede, sem nenhuma perda. Quantas colisões ocorrem, contando as da parede, até a bola pesada se afastar?
    .answer =
        314. Trace √M × V em função de √m × v: a energia constante mantém esse ponto numa circunferência, e cada colisão o faz avançar o mesmo ângulo, θ = arctg √(m / M), cerca de 0,01.
        As colisões acabam quando se completa meia volta; logo, são tantas quantas vezes θ cabe em π. Uma razão de massas de um milhão dá 3141.
    .caption_1 = Massa pesada
    .caption_2 = Número de colisões
    .name_light = leve
    .name_heavy = pesada
    .name_impacts = Colisões

scene_lessons_12_maxwell_boltzmann = Um gás acha sua distribuição
    .description = 480 bolas iguais, coloridas pela rapidez.
    .question = Cada bola tem 1 kg e parte a exatamente 2 m/s, e não há perda de energia. A rapidez média continuará sendo 2 m/s?
    .answer =
        Não. As colisões conservam a média de ½ m v², que é kT = 2 J, mas espalham as velocidades segundo a curva de Maxwell–Boltzmann f(v) = (m v / kT) exp(−m v² / 2kT).
        O pico fica em √(kT / m) = 1,41 m/s e a média em √(π kT / 2m) = 1,77 m/s. Uma fração de 1 − 1/e, ou 63%, tem menos de 2 m/s.

scene_lessons_13_best_angle = O melhor ângulo de lançamento
    .description = Mire com os controles e tecle Espaço. Ou deixe a varredura testar todos os ângulos.
    .question = Uma bola de 1 kg é lançada do chão plano a 14 m/s. Que ângulo dá o maior alcance? Com ar, o melhor ângulo é maior ou menor?
    .answer =
        45° sem ar. O voo dura 2 v sen θ / g, com v cos θ na horizontal; logo, o alcance é v² sen 2θ / g: 17,30 m a 60°, e no máximo 19,98 m. Ângulos que somam 90° têm o mesmo alcance.
        O ar tira velocidade o tempo todo, e compensa avançar cedo: o melhor ângulo é menor. Com arrasto de 0,1 kg/m ele é 39°, e o alcance só 8,82 m.
    .caption_1 = Ângulo
    .caption_2 = Arrasto do ar
    .caption_3 = O alcance
    .name_shot = projétil

scene_lessons_14_hidden_mass = Pese com uma colisão
    .description = A colisão é elástica, e a pista não tem atrito.
    .question = Ninguém sabe o que há no caixote. Faça o carrinho colidir com ele, e ache a sua massa pelas velocidades antes e depois.
    .answer =
        2,2 kg. O caixote ganha o momento linear que o carrinho perde. Um carrinho de 1 kg passa de 2 a −0,75 m/s e perde 2,75 kg·m/s; o caixote sai a 1,25 m/s, e a sua massa é 2,75 / 1,25.
        Ou use o controle como balança: o carrinho só para de vez quando tem a mesma massa do caixote.
    .caption_1 = Massa do carrinho
    .caption_2 = Vel. do carrinho
    .name_cart = carrinho
    .name_crate = caixote

scene_lessons_15_pendulum = O período de um pêndulo
    .description = Mude um controle de cada vez, e compare os ensaios.
    .question = Uma esfera de 1 kg numa haste de 1 m recebe um empurrão. Quanto tempo leva para ir e voltar? Entre o comprimento, a massa, o empurrão e a gravidade, o que muda esse tempo?
    .answer =
        O comprimento e a gravidade: T = 2π √(L / g) = 2,006 s para pequenas oscilações. Quadruplicar o comprimento dobra o período, e uma lei de potência ajustada à varredura tem n = 0,5.
        A massa não muda nada, pois o peso e a inércia crescem juntos com ela. O empurrão quase não importa: esta oscilação de 15° leva 2,014 s, e uma de 90° só 18% a mais.
    .caption_1 = Comprimento
    .caption_2 = Massa
    .caption_3 = Empurrão
    .caption_4 = Gravidade
    .caption_5 = O período
    .name_bob = esfera

scene_lessons_16_force_and_mass = Força, massa e aceleração
    .description = A pista não tem atrito.
    .question = Um carrinho de 1 kg leva uma carga de 1 kg. Uma força de 2 N o puxa por 2 s, e então cessa. Qual é a sua velocidade nesse instante, e o que ele faz depois?
    .answer =
        a = F / m = 2 N / 2 kg = 1 m/s²; após 2 s ele tem 2 m/s e percorreu ½ a t² = 2 m. Sem força, mantém essa velocidade até o batente.
        O dobro da força dá o dobro da aceleração, e o dobro da massa total dá a metade.
    .caption_1 = Força
    .caption_2 = Carga
    .caption_3 = Velocidade após 2 s
    .name_leg = pé
    .name_track = pista
    .name_buffer = batente
    .name_cart = carrinho
    .name_left_wheel = roda esquerda
    .name_right_wheel = roda direita
    .name_load = carga

scene_lessons_17_slipping = Quando ele escorrega?
    .description = A tábua se inclina devagar, até 40°.
    .question = Um bloco está sobre uma tábua, com coeficiente de atrito estático 0,5 e cinético 0,3. Em que ângulo ele escorrega? Um bloco mais pesado resistiria mais?
    .answer =
        Ele fica parado enquanto m g sen θ ≤ μ m g cos θ; logo, escorrega quando tg θ = 0,5: θ = 26,6°. A massa se cancela.
        Ao deslizar, o atrito cai para o valor cinético, e ele parte com g (sen θ − 0,3 cos θ) = 1,75 m/s².
    .caption_1 = Atrito estático
    .caption_2 = Massa
    .name_stand = suporte
    .name_floor = chão
    .name_scale = escala
    .name_plank = tábua
    .name_block = bloco

scene_lessons_18_atwood = Máquina de Atwood
    .description = A corda e as polias não têm massa.
    .question = Corpos de 1,1 e 0,9 kg pendem de uma mesma corda. Qual é a aceleração deles, e qual é a tração na corda?
    .answer =
        A diferença dos pesos acelera a soma das massas: a = g (1,1 − 0,9) / (1,1 + 0,9) = 0,981 m/s², um décimo da queda livre. A descida de 1,5 m leva 1,749 s.
        A corda puxa os dois com 0,9 (g + a) = 9,71 N, um valor entre os dois pesos.
    .caption_1 = Massa da esquerda
    .caption_2 = Aceleração do corpo leve
    .name_frame = armação
    .name_bracket = suporte
    .name_floor = chão
    .name_heavy = pesado
    .name_light = leve

scene_lessons_19_explosion = Explosão de dois carrinhos
    .description = A mola só empurra, e a pista não tem atrito.
    .question = Uma mola que armazena 1,5 J separa um carrinho de 1 kg de outro que, com a carga, tem 3 kg. Com que velocidade sai cada um? O leve tem o triplo da distância a percorrer: qual chega primeiro ao batente?
    .answer =
        O momento linear continua nulo; logo, o carrinho leve tem o triplo da velocidade. ½ × 1 × (3v)² + ½ × 3 × v² = 1,5 J dá −1,5 m/s e 0,5 m/s.
        Eles chegam juntos, e até lá o centro de massa não se move. O carrinho leve fica com três quartos da energia.
    .caption_1 = Carga
    .caption_2 = Constante elástica
    .caption_3 = Velocidade do carrinho leve
    .name_leg = pé
    .name_track = pista
    .name_buffer = batente
    .name_light = leve
    .name_light_left_wheel = roda esq. do leve
    .name_light_right_wheel = roda dir. do leve
    .name_heavy = pesado
    .name_heavy_left_wheel = roda esq. do pesado
    .name_heavy_right_wheel = roda dir. do pesado
    .name_load = carga

scene_lessons_20_loop = O looping
    .description = A pista não tem atrito.
    .question = O centro da bola percorre uma circunferência de 5 m de raio. A 14,5 m/s, ela tem energia para subir os 10 m até o topo. Ela completa a volta? Qual é a menor velocidade para isso?
    .answer =
        Não: ela perde o contato com a pista 49° acima do nível do centro. A pista só pode empurrar; logo, no topo a gravidade não pode superar v² / R, e mesmo ali a bola precisa de v² = g R.
        Some 4 g R pela subida: v = √(5 g R) = 15,66 m/s na base.
    .caption_1 = Rapidez
    .name_strut = escora
    .name_ground = solo
    .name_loop = looping
    .name_ball = bola

scene_lessons_21_kepler = Leis de Kepler
    .description = O estroboscópio pisca uma vez por segundo. As órbitas cinza são apenas desenhos.
    .question = O planeta gira em torno do sol a 1 m, uma volta a cada 2 s. A distância do cometa vai de 1,6 a 6,4 m. Quanto dura o ano do cometa, e quanto mais lento ele é no afélio?
    .answer =
        A órbita é uma elipse com o sol num foco, e semieixo maior a = (1,6 + 6,4) / 2 = 4 m. T² é proporcional a a³; logo, o ano dura 2 s × √64 = 16 s.
        Ele varre áreas iguais em tempos iguais: quatro vezes mais longe, tem um quarto dos seus 3,142 m/s, ou seja, 0,785 m/s.
    .caption_1 = O ano do cometa
    .name_sun = sol
    .name_planet = planeta
    .name_comet = cometa

scene_lessons_22_resonance = Ressonância
    .description = Os controles e a varredura alteram o corpo do meio.
    .question = Corpos de 0,5 kg, 1 kg e 2 kg pendem de molas iguais de 39,5 N/m, com amortecimento de 0,5 N·s/m. Uma força de 2 N sacode cada um deles uma vez por segundo. Qual oscila mais, e com que amplitude?
    .answer =
        O do meio: a sua frequência natural √(k / m) / 2π é 1 Hz, e a força sempre empurra no sentido do movimento. Só o amortecimento o limita, em F / (c ω) = 0,6366 m.
        Os outros, de frequências naturais 1,41 e 0,71 Hz, se estabilizam em 0,100 e 0,050 m.
    .caption_1 = Frequência
    .caption_2 = Amortecimento
    .caption_3 = A maior amplitude
    .name_beam = viga
    .name_light = leve
    .name_middle = médio
    .name_heavy = pesado

scene_lessons_23_floating = O que flutua, e quanto?
    .description = Cada bloco tem 0,5 m de altura.
    .question = Quatro blocos caem em água de 1000 kg/m². Quais deles flutuam, e quanto de cada um fica submerso?
    .answer =
        Um bloco afunda até deslocar o seu próprio peso em água; logo, a fração submersa é a sua densidade sobre a da água: 25% da cortiça, 60% da madeira e 91,7% do gelo. O centro da madeira fica abaixo da superfície, em y = −0,05 m.
        A pedra afunda, e o fundo sustenta os 60% do peso que a água não sustenta.
    .caption_1 = Dens. da água
    .caption_2 = Dens. da madeira
    .caption_3 = Altura do centro da madeira
    .name_cork = cortiça
    .name_wood = madeira
    .name_ice = gelo
    .name_stone = pedra

scene_lessons_24_gas_law = A lei dos gases
    .description = Uma força constante segura o pistão contra o gás.
    .question = 128 moléculas à temperatura kT = 2 J ocupam 8 × 4 m. Que pressão elas exercem no pistão? O que acontece com o gás se você empurrar mais forte?
    .answer =
        p A = N k T dá 128 × 2 J / 32 m² = 8 N/m. As próprias moléculas ocupam algum espaço, o que acrescenta 6%, e o pistão se equilibra um pouco mais longe, com 33 N / 4 m = 8,25 N/m.
        Empurre mais forte, e a área diminui. O trabalho aquece o gás, e p A / k T fica perto de N.
    .caption_1 = Força
    .caption_2 = A pressão média
    .name_cylinder = cilindro
    .name_piston = pistão

scene_lessons_25_moon = O mês da Lua
    .description = Os tamanhos e as distâncias são os reais. Cada segundo mostra 3 dias, e o estroboscópio pisca uma vez por dia.
    .question = A Lua, de 7,342e22 kg, está a 384 400 km da Terra, de 5,972e24 kg. Com G = 6,674e−11 N·m²/kg², quantos dias ela leva para dar uma volta?
    .answer =
        A gravidade curva a trajetória num círculo: T = 2π √(r³ / G (M + m)) = 27,29 dias.
        As duas massas contam, pois a Terra também gira em torno do centro de massa. Só com a dela seriam 27,45 dias.
    .caption_1 = Rapidez da Lua
    .caption_2 = O mês
    .name_earth = Terra
    .name_moon = Lua

scene_lessons_26_geostationary = Uma órbita geoestacionária
    .description = Cada segundo mostra 3 horas. O traço na Terra gira com ela. Os satélites são pequenos demais para serem vistos, e aparecem como pontos.
    .question = Um satélite de TV gira sobre o equador, a 42 164 km do centro da Terra. Com G M = 3,986e14 m³/s², quantas horas leva uma volta? Por que ele é posto bem ali?
    .answer =
        T = 2π √(r³ / G M) = 23,93 h, a 3075 m/s. A Terra dá uma volta no mesmo tempo; logo, o satélite fica sobre um mesmo lugar, e a antena não precisa se mover.
        Nenhum outro raio serve: o GPS, a 26 560 km, dá a volta em 11,97 h.
    .caption_1 = Distância
    .caption_2 = Uma volta
    .name_earth = Terra
    .name_satellite = satélite
    .name_gps = GPS

scene_lessons_27_halley = O cometa Halley
    .description = Cada segundo mostra 8 anos. As órbitas cinza são apenas desenhos: aproxime-se do Sol para achar a da Terra.
    .question = A Terra gira em torno do Sol a 1 ua, uma vez por ano. O cometa passa a 0,586 ua dele, a 54,57 km/s, e se afasta até 35,1 ua. Depois de quantos anos ele volta? Qual é a sua rapidez no afélio?
    .answer =
        O semieixo maior é a = (0,586 + 35,1) / 2 = 17,843 ua. T² é proporcional a a³; logo, T = 75,37 anos.
        Nos dois extremos r v é o mesmo, e restam 911 m/s. Por isso ele passa quase metade do tempo além de Netuno.
    .caption_1 = Rapidez inicial
    .caption_2 = O ano do cometa
    .name_sun = Sol
    .name_comet = cometa
    .name_jupiter = Júpiter
    .name_neptune = Netuno

scene_lessons_28_rutherford = O espalhamento de Rutherford
    .description = Cada segundo mostra 10 zs, ou seja, 1e−20 s. O núcleo de ouro está fixo.
    .question = Uma partícula alfa de carga 2 e e energia 5 MeV voa para um núcleo de ouro de carga 79 e. Até que distância ela chegaria de frente? Mirando 22,75 fm para o lado, de que ângulo ela se desvia?
    .answer =
        De frente, ela para onde toda a sua energia é potencial: d = k q Q / E = 45,5 fm. O núcleo tem de ser menor que isso.
        Vinda de longe e mirando b para o lado, ela se desvia de θ, com tan(θ / 2) = d / 2b: são 90°. Aqui ela parte de apenas 600 fm, e se desvia de 92°.
    .caption_1 = Mira
    .caption_2 = Rapidez
    .name_gold = ouro
    .name_alpha = alfa
    .name_turned = desvio

scene_lessons_29_electron = e/m do elétron
    .description = Cada segundo mostra 10 ns. O campo magnético sai da tela.
    .question = Um elétron é acelerado por 250 V, e depois um campo de 1 mT o curva num círculo de 5,332 cm de raio. Quanto vale a sua carga sobre a sua massa? Quanto tempo leva uma volta?
    .answer =
        De e U = ½ m v² e e v B = m v² / r vem e / m = 2 U / (B r)² = 1,759e11 C/kg.
        Uma volta leva 2π m / e B = 35,72 ns com qualquer rapidez: um elétron mais rápido percorre um círculo maior.
    .caption_1 = Campo
    .caption_2 = Rapidez
    .caption_3 = Uma volta
    .name_electron = elétron

scene_lessons_30_heavy_pulley = Uma polia pesada
    .description = A polia é um disco uniforme, e a corda não desliza sobre ela.
    .question = Corpos de 3 e 2 kg pendem de uma polia de 4 kg. Qual é a aceleração deles? A corda puxa os dois com a mesma força?
    .answer =
        O disco tem I = ½ M R², e por isso conta como metade da sua massa: a = g (3 − 2) / (3 + 2 + 2) = 1,401 m/s².
        Não: a corda puxa com 3 (g − a) = 25,23 N à esquerda e 2 (g + a) = 22,42 N à direita. A diferença faz a polia girar.
    .caption_1 = Massa da polia
    .caption_2 = Aceleração do corpo leve
    .name_pulley = polia
    .name_heavy = pesado
    .name_light = leve

scene_lessons_31_block_and_tackle = A talha
    .description = Uma só corda passa por quatro polias, cada uma um disco de 0,2 kg.
    .question = A carga tem 20 kg com as suas duas polias. Que massa suspensa a equilibra? Com 6 kg, quanto ela sobe enquanto esta desce 2 m, e com que aceleração?
    .answer =
        Quatro ramos dividem a carga, logo 5 kg a equilibram, e ela sobe a quarta parte: 0,5 m.
        O peso anda 4 vezes mais rápido, e conta 16 vezes. O giro das polias soma ½ × 0,2 × (1 + 4 + 9 + 16) = 3 kg: a = g (4 × 6 − 20) / (20 + 16 × 6 + 3) = 0,3297 m/s².
    .caption_1 = Massa suspensa
    .caption_2 = Aceleração da carga
    .name_load = carga
    .name_weight = peso

scene_lessons_32_yo_yo = O ioiô
    .description = O fio está enrolado no eixo, e não acaba.
    .question = Um ioiô é um disco de 0,2 kg e 10 cm de raio, com um eixo de 2 cm de raio. Qual é a sua aceleração? Qual é a tração no fio, e para onde vai a energia?
    .answer =
        De T − m g = m a e T r = −½ m R² a / r vem a = −g / (1 + R² / 2 r²) = −0,7267 m/s², com o sentido positivo para cima.
        O fio suporta 1,817 N, quase todo o peso, e 92,6% da energia cinética está no giro.
    .caption_1 = Raio externo
    .caption_2 = A sua aceleração
    .name_yo_yo = ioiô

scene_lessons_33_rolling_race = Aro, disco e esfera
    .description = Os três rolam sem deslizar.
    .question = Um aro, um disco e uma esfera maciça rolam 4 m por uma rampa com sen θ = 0,2. Em que ordem chegam, e quando? Mais massa ajuda o aro?
    .answer =
        Com I = k m R², a = g sen θ / (1 + k): a massa e o raio se cancelam. A esfera (k = 0,4) leva 2,389 s, o disco (k = 0,5) 2,473 s e o aro (k = 1) 2,856 s.
        Quanto mais energia vai para o giro, menos sobra para avançar. Após 2 s o disco anda a 2,616 m/s.
    .caption_1 = Massa do aro
    .caption_2 = Fator de inércia do disco
    .caption_3 = Rapidez do disco após 2 s
    .name_hoop = aro
    .name_disc = disco
    .name_sphere = esfera

scene_lessons_34_ladder = Uma escada contra a parede
    .description = A parede não tem atrito.
    .question = Duas escadas de 10 kg se apoiam a 55° e 48° num chão com μ = 0,4. Qual fica de pé? Qual é o ângulo mínimo, e de que atrito cada uma precisa?
    .answer =
        Os torques em torno do pé se equilibram se a parede empurra com m g / (2 tan θ), que dá 34,35 N a 55°. O atrito tem de igualar isso, e dá no máximo μ m g.
        Logo, tan θ ≥ 1 / (2 μ), ou θ ≥ 51,3°. A íngreme precisa de μ = 0,350 e fica de pé; a mais deitada precisa de 0,450 e escorrega.
    .caption_1 = Atrito do chão
    .name_floor = chão
    .name_wall = parede
    .name_steep = íngreme
    .name_shallow = deitada

scene_lessons_35_gear_train = Um trem de engrenagens
    .description = Um motor move a engrenagem laranja. A carga sobe até um batente.
    .question = Um motor a 6 rad/s move engrenagens de 10 para 30 cm e depois de 10 para 40 cm de raio. A última ergue 30 kg com um tambor de 20 cm de raio. Com que velocidade a carga sobe, e que torque é preciso?
    .answer =
        As relações se multiplicam: 3 × 4 = 12. O tambor gira a 0,5 rad/s, e a carga sobe a 0,1 m/s.
        O que se perde em velocidade se ganha em torque: o motor precisa de m g r / 12 = 4,905 N·m. A potência é 29,43 W nas duas pontas.
    .caption_1 = Velocidade do motor
    .caption_2 = Torque máximo
    .caption_3 = Velocidade da carga
    .name_driver = motora
    .name_middle = intermediária
    .name_winch = guincho
    .name_pinion = pinhão
    .name_load = carga

scene_lessons_36_photogates = g com dois fotossensores
    .description = Cada sensor anota o tempo e a velocidade quando o centro da bola passa.
    .question = Em outro planeta, uma bola cai por dois sensores a 1 m um do outro. Ache g de duas maneiras a partir das leituras. A altura da queda importa?
    .answer =
        Os sensores marcam 1,723 e 3,223 m/s, com 0,4044 s de intervalo. Logo g = (v₂ − v₁) / Δt = 3,71 m/s², e sem relógio g = (v₂² − v₁²) / 2 d dá o mesmo. É Marte.
        Uma queda mais alta aumenta as duas velocidades e encurta o tempo, e g não muda.
    .caption_1 = Altura da queda
    .name_upper = superior
    .name_lower = inferior
    .name_ball = bola

scene_lessons_37_cut_string = Um fio que é cortado
    .description = A lâmina corta o fio no instante em que ele a alcança.
    .question = Um peso num fio de 1 m é solto a 60°. O fio é cortado no ponto mais baixo, de onde o peso cai 1 m. Até onde ele voa? Iria mais longe na Lua?
    .answer =
        Ele desce h = 0,5 m e sai pela tangente a √(2 g h) = 3,132 m/s. Uma queda de H = 1 m leva √(2 H / g) = 0,4515 s.
        Logo ele voa 2 √(h H) = 1,414 m. Aí não aparece g: na Lua a trajetória é a mesma, só que mais lenta.
    .caption_1 = Ângulo do corte, em graus
    .caption_2 = Gravidade
    .caption_3 = O alcance
    .name_bob = peso

scene_lessons_38_rocket = O foguete de Tsiolkovski
    .description = Ele expele 10 g de combustível a cada 10 ms, até restar só a sua própria massa de 1 kg.
    .question = Um foguete de 1 kg leva 3 kg de combustível e o expele a u = 2 m/s. Que velocidade ele atinge? Pode superar a dos próprios gases?
    .answer =
        Cada dm que sai soma u dm / m à velocidade. Ao todo dá u ln(m₀ / m) = 2 ln 4 = 2,773 m/s; em porções de 10 g a soma é 2,765 m/s.
        Ele supera u quando m₀ / m passa de e = 2,718. Cada u a mais exige de novo esse fator.
    .caption_1 = Massa com combustível
    .caption_2 = Velocidade dos gases
    .caption_3 = Sua velocidade final
    .name_rocket = foguete

scene_lessons_39_double_well = Um poço duplo
    .description = A bola se move sobre uma reta. A curva acima mostra sua energia potencial.
    .question = Uma bola de 1 kg tem a energia potencial U = 2 (x² − 1)² J, e sai de x = −1 m a 1,5 m/s. Onde ela volta? Que velocidade a leva ao outro poço?
    .answer =
        Ela volta onde U vale todos os seus 1,125 J, ou seja, x² = 1 ± 0,75: em −0,5 m e em −1,323 m. A barreira tem 2 J e exige mais de 2 m/s.
        Perto do fundo, o poço é uma mola de U″ = 16 N/m, com período de 1,571 s.
    .caption_1 = Velocidade inicial
    .caption_2 = Seu x máximo
    .name_ball = bola

scene_lessons_40_kapitza = O pêndulo de Kapitza
    .description = O pivô vibra para cima e para baixo, e o pêndulo parte quase invertido.
    .question = O pivô de um pêndulo de 1 m se move como a cos ω t, com a = 0,1 m e ω = 70 rad/s. O pêndulo cai? Qual é o menor ω que o mantém em pé?
    .answer =
        Ele fica em pé. Na média, o pivô acrescenta o potencial m (a ω sen θ)² / 4, que tem um mínimo no alto. Isso vence a gravidade se a² ω² > 2 g L: a partir de uns 44,3 rad/s.
        Ele então balança com Ω² = a² ω² / 2 L² − g / L, uma vez em cerca de 1,6 s.
    .caption_1 = Vibração, em rad/s
    .caption_2 = rad/s
    .name_pivot = pivô
    .name_bob = peso

scene_lessons_41_galton_bins = Um tabuleiro de Galton que conta
    .description = Em cada pino, uma fórmula joga uma moeda e manda a bola para a esquerda ou para a direita. As caixas contam as bolas e as retiram.
    .question = 160 bolas passam por 4 fileiras de pinos, e vão para cada lado com a mesma chance. Quantas você espera em cada caixa? Quanto a do meio pode se desviar?
    .answer =
        Dos 16 caminhos, 1, 4, 6, 4 e 1 levam às caixas, então esperam-se 10, 40, 60, 40 e 10 bolas.
        Uma contagem se dispersa em √(N p (1 − p)), que é 6,1 no meio. Cerca de duas em cada três vezes ela fica assim perto de 60: tente outros sorteios.
    .caption_1 = Outros sorteios
    .name_pegs = pinos
    .name_ball = bola

scene_stress_test = Teste de carga
    .description = 20 000 bolas num redemoinho. Cada colisão é encontrada no seu instante exato, e por isso a energia total não muda. Aproxime até ver as bolas se chocarem uma a uma.

scene_stress_test_100k = 100 000 bolas
    .description = O mesmo redemoinho, com cinco vezes mais bolas. Se o computador não acompanhar, o relógio fica mais lento e cada colisão continua exata.
