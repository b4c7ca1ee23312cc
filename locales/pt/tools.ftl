select = Escolher
select_usage = Arraste um corpo para lançá-lo, ou clique para alterá-lo. Clique duplo cria uma bola.
ball = Bola
ball_usage = Clique, ou arraste do centro até a borda.
box_tool = Caixa
box_usage = Arraste de canto a canto. Shift faz um quadrado.
polygon = Polígono
polygon_usage = Desenhe à mão, ou clique nos vértices e de novo no primeiro. Backspace desfaz um.
wall = Parede
wall_usage = Arraste uma parede ou rampa fixa. Shift dá ângulos redondos.
track = Pista
track_usage = Desenhe uma curva, ou clique nos vértices e duas vezes no último. Arraste um trecho para curvá-lo.
brush = Pincel
brush_usage = Segure para despejar bolas. Aproxime para bolas menores.
eraser = Borracha
eraser_usage = Clique ou passe sobre corpos e vínculos para excluí-los.
spring = Mola
spring_usage = Arraste uma mola de um corpo, ou do fundo, até outro.
rod = Haste
rod_usage = Arraste uma haste de um corpo, ou do fundo, até outro.
rope = Corda
rope_usage = Arraste de um corpo a outro. Passe sobre uma roda para ter uma polia, ou termine na borda para enrolá-la.
pin = Pino
pin_usage = Clique onde dois corpos se sobrepõem, ou em um para prendê-lo ao fundo.
motor = Motor
motor_usage = Clique num corpo para pôr um pino que o faz girar.
weld = Solda
weld_usage = Clique onde dois corpos se sobrepõem, ou arraste de um ao outro, para uni-los.
chain = Corrente
chain_usage = Arraste uma fileira de bolas ligadas. Shift também prende a outra ponta ao fundo.
pulley = Polia
pulley_usage = Arraste de um corpo a outro. Ou clique em um, em uma ou duas polias, e no outro.
slider_link = Trilho
slider_usage = Arraste de um corpo pelo trilho, ou até o corpo que o leva. Um clique faz um horizontal.
force = Força
force_usage = Arraste uma seta de um corpo para empurrá-lo. Shift dá ângulos redondos.
ruler = Régua
ruler_usage = Arraste para medir uma distância e o seu ângulo.

snap = Ímã
pin_instead = Prender com pino
free = Soltar
fix_in_place = Fixar

poured = { $count } de raio { $radius }

drag_for_velocity = Arraste para dar uma velocidade
drag_to_bend = Arraste para curvar
drag_to_turn = Arraste para girar
drag_to_resize = Arraste para redimensionar

length_of_rope = { $length } de corda

each_way = { $size } para cada lado
chain_size = { $count } bolas, { $size }

click_to_finish = { $size }. Clique para terminar
outline_fault = Os { $cause }

place_a_pulley = Clique para pôr uma polia, ou no outro corpo

bent_by = curvado em { $angle }

radius_of = raio { $radius }
polygon_size = { $count } vértices, { $size }

length_and_angle = { $length } a { $angle }

water_up_to = água até { $level }

with_key = tecla { $key }

speed = Rapidez

play_then_drive = Inicie, e segure para pilotar
hold_to_drive = Segure para pilotar
gear = Engrenagem
belt = Correia
gear_usage = Arraste de um disco a outro. Se eles se tocam ganham dentes, e se não, uma correia.
wound_on_wheels = { $count ->
    [1] Enrolada numa roda
   *[other] Enrolada em { $count } rodas
    }
stop_at = Batente em { $angle }
drag_for_stop = Arraste para definir até onde gira
gear_tool = Engrenar
knife = Faca
knife_usage = Arraste de um lado ao outro dos corpos para cortá-los, mesmo em movimento.
