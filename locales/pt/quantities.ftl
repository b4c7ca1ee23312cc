quantity_time = tempo
quantity_position_x = posição x
quantity_position_y = posição y
quantity_velocity_x = velocidade x
quantity_velocity_y = velocidade y
quantity_speed = rapidez
quantity_acceleration_x = aceleração x
quantity_acceleration_y = aceleração y
quantity_angle = ângulo
quantity_spin = velocidade angular
quantity_momentum_x = momento linear x
quantity_momentum_y = momento linear y
quantity_angular_momentum = momento angular
quantity_kinetic_energy = energia cinética
quantity_moving_energy = energia de translação
quantity_turning_energy = energia de rotação
quantity_potential_energy = energia potencial
quantity_gravitational_energy = energia gravitacional
quantity_spring_energy = energia elástica
quantity_energy = energia
quantity_impacts = colisões
quantity_lost_in_impacts = perda nas colisões
quantity_lost_to_friction = perda por atrito
quantity_lost_to_damping = perda por amortecimento
quantity_energy_put_in = energia fornecida
quantity_numerical_error = erro numérico
quantity_energy_of_attraction = energia de atração
quantity_energy_of_charges = energia das cargas
quantity_energy_in_the_field = energia no campo
quantity_energy_of_buoyancy = energia do empuxo
quantity_weight = peso
quantity_normal_force = força normal
quantity_friction_force = força de atrito
quantity_tension_all_links = tração dos vínculos
quantity_applied_force = força aplicada
quantity_force_of_impacts = força das colisões
quantity_damping_force = força de amortecimento
quantity_drag_force = força de arrasto
quantity_gravitational_force = força gravitacional
quantity_electric_force = força elétrica
quantity_magnetic_force = força magnética
quantity_buoyancy = empuxo
quantity_net_force = força resultante
quantity_net_force_x = força resultante x
quantity_net_force_y = força resultante y
quantity_pressure = pressão
quantity_temperature_kt = temperatura kT
of_centre_of_mass = centro de massa: { $name }
of_walls = paredes: { $name }
total_of = { $name } total
statistic_name = { $key ->
    [max] máx.
    [min] mín.
    [mean] média
    [period] período
   *[other] { $key }
}

field_name = { $key ->
    [theta] ângulo
    [omega] velocidade angular
    [adamping] amortecimento angular
    [mass] massa
    [density] densidade
    [inertia] momento de inércia
    [pos] posição
    [vel] velocidade
    [speed] rapidez
    [heading] direção
    [direction] direção
    [slope] inclinação
    [angle] ângulo
    [gravity] gravidade
    [damping] amortecimento
    [restitution] restituição
    [friction] atrito
    [static_friction] atrito estático
    [drag] arrasto
    [charge] carga
    [radius] raio
    [width] largura
    [height] altura
    [size] tamanho
    [points] pontos
    [bends] curvas
    [rate] taxa de passos
    [time_scale] escala de tempo
    [time] tempo
    [temperature] temperatura
    [gravitation] gravitação
    [coulomb] k de Coulomb
    [electric] campo elétrico
    [magnetic] campo magnético
    [level] nível
    [water_level] nível da água
    [water_density] densidade da água
    [water_damping] amortecimento da água
    [walls] sala
    [walls_min] paredes, mín.
    [walls_max] paredes, máx.
    [ratio] relação
    [drums] raios de enrolamento
    [strength] resistência
    [inertia_factor] fator de inércia
    [rolling_resistance] resistência ao rolamento
    [surface_speed] velocidade da esteira
    [stiffness] constante elástica
    [length] comprimento
    [min] batente inferior
    [max] batente superior
    [axis] eixo
    [over] polia
    [at] ponto
    [a_at] ponta A
    [b_at] ponta B
    [on_at] ponto de aplicação
    [force] força
    [frequency] frequência
    [start] início
    [end] fim
    [body] corpo
    [bodies] corpos
    [link] vínculo
    [links] vínculos
    [forces] forças
   *[other] { $spelled }
}
deleted_body = um corpo excluído
deleted_part = { $kind } que não existe mais
unnamed_ball = bola
unnamed_box = caixa
unnamed_polygon = polígono
unnamed_wall = parede
unnamed_bar = barra
unnamed_track = pista
world_as_owner = mundo
its_stop = o batente
end_of_rope = o fim da corda
the_floor = o chão
the_ceiling = o teto
the_left_wall = a parede esquerda
the_right_wall = a parede direita
hits = { $first } atinge { $second }

weight = Peso
normal_force = Normal
impact = Colisão
links = Vínculos
applied_force = Força aplicada
electric_force = Força elétrica
magnetic_force = Força magnética
buoyancy = Empuxo
kinetic_friction = Atrito cinético
spring_force = Força elástica
rod_force = Força da haste
pin_force = Força do pino
weld_force = Força da solda
rail_force = Força do trilho
quantity_lost_in_breaking = perda nas rupturas
quantity_net_torque = torque resultante
unnamed_compound = composto
