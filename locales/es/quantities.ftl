quantity_time = tiempo
quantity_position_x = posición x
quantity_position_y = posición y
quantity_velocity_x = velocidad x
quantity_velocity_y = velocidad y
quantity_speed = rapidez
quantity_acceleration_x = aceleración x
quantity_acceleration_y = aceleración y
quantity_angle = ángulo
quantity_spin = velocidad angular
quantity_momentum_x = momento lineal x
quantity_momentum_y = momento lineal y
quantity_angular_momentum = momento angular
quantity_kinetic_energy = energía cinética
quantity_moving_energy = energía de traslación
quantity_turning_energy = energía de rotación
quantity_potential_energy = energía potencial
quantity_gravitational_energy = energía gravitatoria
quantity_spring_energy = energía elástica
quantity_energy = energía
quantity_impacts = choques
quantity_lost_in_impacts = pérdida en choques
quantity_lost_to_friction = pérdida por rozamiento
quantity_lost_to_damping = pérdida por amortiguación
quantity_energy_put_in = energía aportada
quantity_numerical_error = error numérico
quantity_energy_of_attraction = energía de atracción
quantity_energy_of_charges = energía de las cargas
quantity_energy_in_the_field = energía en el campo
quantity_energy_of_buoyancy = energía del empuje
quantity_weight = peso
quantity_normal_force = fuerza normal
quantity_friction_force = fuerza de rozamiento
quantity_tension_all_links = tensión de los vínculos
quantity_applied_force = fuerza aplicada
quantity_force_of_impacts = fuerza de los choques
quantity_damping_force = fuerza de amortiguación
quantity_drag_force = fuerza de arrastre
quantity_gravitational_force = fuerza gravitatoria
quantity_electric_force = fuerza eléctrica
quantity_magnetic_force = fuerza magnética
quantity_buoyancy = empuje
quantity_net_force = fuerza neta
quantity_net_force_x = fuerza neta x
quantity_net_force_y = fuerza neta y
quantity_pressure = presión
quantity_temperature_kt = temperatura kT
of_centre_of_mass = centro de masas: { $name }
of_walls = paredes: { $name }
total_of = { $name } total
statistic_name = { $key ->
    [max] máx.
    [min] mín.
    [mean] media
    [period] periodo
   *[other] { $key }
}

field_name = { $key ->
    [theta] ángulo
    [omega] velocidad angular
    [adamping] amortiguación angular
    [mass] masa
    [density] densidad
    [inertia] momento de inercia
    [pos] posición
    [vel] velocidad
    [speed] rapidez
    [heading] dirección
    [direction] dirección
    [slope] inclinación
    [angle] ángulo
    [gravity] gravedad
    [damping] amortiguación
    [restitution] restitución
    [friction] rozamiento
    [static_friction] rozamiento estático
    [drag] arrastre
    [charge] carga
    [radius] radio
    [width] ancho
    [height] alto
    [size] tamaño
    [points] puntos
    [bends] curvas
    [rate] tasa de pasos
    [time_scale] escala de tiempo
    [time] tiempo
    [temperature] temperatura
    [gravitation] gravitación
    [coulomb] k de Coulomb
    [electric] campo eléctrico
    [magnetic] campo magnético
    [level] nivel
    [water_level] nivel del agua
    [water_density] densidad del agua
    [water_damping] amortiguación del agua
    [walls] recinto
    [walls_min] paredes, mín.
    [walls_max] paredes, máx.
    [ratio] relación
    [drums] radios de enrollado
    [strength] resistencia
    [inertia_factor] factor de inercia
    [rolling_resistance] resistencia a la rodadura
    [surface_speed] rapidez de la cinta
    [stiffness] constante elástica
    [length] longitud
    [min] tope inferior
    [max] tope superior
    [axis] eje
    [over] polea
    [at] punto
    [a_at] extremo A
    [b_at] extremo B
    [on_at] punto de aplicación
    [force] fuerza
    [frequency] frecuencia
    [start] inicio
    [end] fin
    [body] cuerpo
    [bodies] cuerpos
    [link] vínculo
    [links] vínculos
    [forces] fuerzas
   *[other] { $spelled }
}
deleted_body = un cuerpo eliminado
deleted_part = { $kind } que ya no existe
unnamed_ball = bola
unnamed_box = caja
unnamed_polygon = polígono
unnamed_wall = pared
unnamed_bar = barra
unnamed_track = pista
world_as_owner = mundo
its_stop = su tope
end_of_rope = el final de su cuerda
the_floor = el suelo
the_ceiling = el techo
the_left_wall = la pared izquierda
the_right_wall = la pared derecha
hits = { $first } choca con { $second }

weight = Peso
normal_force = Normal
impact = Choque
links = Vínculos
applied_force = Fuerza aplicada
electric_force = Fuerza eléctrica
magnetic_force = Fuerza magnética
buoyancy = Empuje
kinetic_friction = Roz. cinético
spring_force = Fuerza elástica
rod_force = Fuerza de la varilla
pin_force = Fuerza del pivote
weld_force = Fuerza de la unión
rail_force = Fuerza del riel
quantity_lost_in_breaking = pérdida en roturas
quantity_net_torque = torque neto
unnamed_compound = compuesto
