# The texts of the shipped scenes, as their files have them. A test holds the two alike.

scene_playground = Playground
    .description = Grab a ball and throw it. Press E to switch between elastic and inelastic collisions, and watch the total energy. Click a ball to change it while it flies.

scene_head_on = Head on
    .description = Three pairs meet head on. Equal masses swap velocities; a light ball bounces back off a heavy one; a heavy ball ploughs on through a light one. Press E and Restart to see the same at restitution 0.5.
    .name_equal_moving = equal, moving
    .name_equal_at_rest = equal, at rest
    .name_light_moving = light, moving
    .name_heavy_at_rest = heavy, at rest
    .name_heavy_moving = heavy, moving
    .name_light_at_rest = light, at rest

scene_glancing = A glancing blow
    .description = A ball clips another of the same mass. Only the part of its velocity along the line between the centres is passed on, so the two leave at a right angle, at 1.8 and 2.4 m/s.
    .name_striker = striker
    .name_target = target

scene_pool_break = Pool break
    .description = A full-size table, seen from above; damping stands in for the cloth. Slow it to 1/16 and watch the blow travel through the rack. Then Restart, and drag the tip of the cue ball's arrow to aim a break of your own.
    .name_cue = cue

scene_gas = Hot and cold gas
    .description = Fast orange balls on the left, slow blue ones on the right. Collisions share out the energy until the colours cannot be told apart by speed, and the total does not change in any digit shown.

scene_own_gravity = Own gravity and damping
    .description = A body's own gravity or damping replaces the world's. From the left: Earth (the world's), Mars, the Moon, none and upward; then Earth again, with damping of 0.5, 2 and 6 per second. Click a ball to see which values are its own.
    .name_earth = Earth
    .name_mars = Mars
    .name_moon = Moon
    .name_weightless = weightless
    .name_upward = upward
    .name_in_air = in air
    .name_in_water = in water
    .name_in_honey = in honey

scene_groups_and_layers = Groups and layers
    .description = Orange balls are on layer 1 and blue ones on layer 2, so the colours pass through each other. The big ball and the green ones are on both layers and meet everyone, but the greens share a group and so miss one another. Walls stop them all.
    .name_on_both_layers = on both layers

scene_pile = A pile
    .description = 240 balls fall, knock about and come to rest. Drag one through the heap, or press E and throw one in: in Elastic mode not even a pile takes energy.

scene_dominoes = Dominoes
    .description = Each domino is a twelfth taller than the last. A nudge to the smallest topples one of ten times its mass, because each fall frees more energy than the next one needs.

scene_tower = A tower to knock down
    .description = It stands perfectly still until you do something about it. Throw the heavy orange ball at it, or pull out a pillar.
    .name_wrecker = wrecker

scene_galton_board = Galton board
    .description = At every peg a ball goes left or right. No single path can be foreseen, yet together they build a bell curve in the bins.

scene_race = Sliding against rolling
    .description = Three slopes of 15°. The block slides without friction, at g sin 15° = 2.54 m/s². The disc must also spin itself up, and gets two thirds of that; the hoop, with all its mass at the rim, gets half.
    .name_block = block
    .name_disc = disc
    .name_hoop = hoop

scene_drum = Tumbling drum
    .description = The drum is one concave polygon of infinite mass, so it keeps turning whatever it carries. Click it and change its spin: at 3 rad/s the load stops tumbling and rides round.
    .name_drum = drum

scene_shape_gas = A gas of shapes
    .description = Nothing spins at first. Off-centre blows pass energy into spin until the cornered shapes hold about a third of theirs that way, while the total stays put. The discs never start to turn: without friction nothing can twist them.

scene_cradle = Hanging cradle
    .description = One ball in, one ball out: the only outcome that keeps both momentum and energy as the blow passes from pair to pair. Pause, lift two balls and try again, or press E to watch it run down.
    .name_ball_1 = ball 1
    .name_ball_2 = ball 2
    .name_ball_3 = ball 3
    .name_ball_4 = ball 4
    .name_ball_5 = ball 5

scene_pendulum_waves = Pendulum waves
    .description = The longest pendulum swings 15 times a minute, the next 16, and so on up to 29. They drift into snakes and rows, and after exactly 60 s they line up again.

scene_double_pendulum = Double pendulum and twin
    .description = The right tip starts a tenth of a millimetre further over. For some seconds the two move as one; then they have nothing in common. That is chaos, and yet each Restart repeats it exactly.
    .name_left_elbow = left elbow
    .name_left_tip = left tip
    .name_right_elbow = right elbow
    .name_right_tip = right tip

scene_coupled_springs = Coupled springs
    .description = Two equal oscillators, joined by a weak spring. Only the left one starts moving, but in about 8 s it has handed all its motion to the right one, and then it takes it back.
    .name_left = left
    .name_right = right

scene_ballistic_pendulum = Ballistic pendulum
    .description = A sticky 200 g pellet at 20 m/s lodges in a block of 1.8 kg. Momentum is kept, so they swing off at 2 m/s and rise 20 cm; nine tenths of the energy is lost in the impact. Press Space to fire.
    .name_block = block
    .name_pellet = pellet

scene_rope_bridge = Rope bridge
    .description = Planks tied together with short ropes. The deck bends under each load, and the flatter it hangs the harder the ropes must pull. Click a rope to read its tension, or delete one.
    .name_boulder = boulder
    .name_crate = crate

scene_cart = Motor cart
    .description = Each wheel is pinned to the cart with a motor. Click an axle to change its speed or torque: with too little torque the cart stalls on a bump, and with too little friction its wheels spin.
    .name_road = road
    .name_cart = cart
    .name_rear_wheel = rear wheel
    .name_front_wheel = front wheel
    .name_parcel = parcel

scene_blob = Soft blob
    .description = Thirteen balls and 36 springs make a jelly. Pick it up and throw it at a wall, or select its springs and make it firmer or softer.
    .name_heart = heart

scene_car = Drive a car
    .description = Hold → to drive and ← to brake or reverse. Beyond the hills is a stack of crates. Click an axle to change its motor.
    .name_tree = tree
    .name_ground = ground
    .name_road = road
    .name_car = car
    .name_rear_wheel = rear wheel
    .name_front_wheel = front wheel
    .name_crate = crate

scene_lander = Moon lander
    .description = Hold ↑ for the engine, and ← or → to turn. Fly over the mountain, and set down on the green pad at less than 1 m/s.
    .name_earth = Earth
    .name_moon = moon
    .name_start = start
    .name_pad = pad
    .name_lander = lander

scene_pool_table = Pool table
    .description = Space breaks. When the balls have stopped, pause, click the white one and drag the tip of its arrow to aim the next shot. The cloth is damping, and what enters a pocket stays there.
    .name_frame = frame
    .name_cloth = cloth
    .name_pocket = pocket
    .name_pocket_rim = pocket rim
    .name_cushion = cushion
    .name_cue_ball = cue ball

scene_marble_run = Marble run
    .description = Eight marbles roll over the waves, round two bends and through a paddle wheel into the bowl. The tracks are true arcs: drag an edge to bend it, or draw more with the Track tool.
    .name_waves = waves
    .name_first_bend = first bend
    .name_second_bend = second bend
    .name_bowl = bowl
    .name_wheel = wheel

scene_planets = From dust to planets
    .description = 120 sticky grains circle a star and pull on each other. Those that touch stay together, and the larger a clump grows, the more it sweeps up.
    .name_star = star

scene_truss_bridge = Truss bridge
    .description = Hold → to drive across and ← to come back. Each rod breaks at 40 kN, and its colour shows its load. Make the truck heavier: which rod goes first?
    .caption_1 = Truck's mass
    .name_truck = truck
    .name_rear_wheel = rear wheel
    .name_front_wheel = front wheel

scene_trebuchet = Trebuchet
    .description = Press Space to throw. The counterweight falls, the arm whips the sling round, and the sling lets go when its pull reaches a set force. Change that force to aim.
    .caption_1 = The sling lets go at
    .name_arm = arm
    .name_counterweight = counterweight
    .name_stone = stone

scene_pendulum_clock = Pendulum clock
    .description = The weight drives a wheel of 30 teeth. The anchor lets one pass every 2 s, and gets a small push that keeps the pendulum going. So the hand turns once a minute. More weight widens the swing, but hardly changes the rate.
    .caption_1 = Driving weight
    .name_bob = bob
    .name_barrel = barrel
    .name_escape_wheel = escape wheel
    .name_anchor = anchor
    .name_pinion = pinion
    .name_hand = hand
    .name_weight = weight

scene_roller_coaster = Roller coaster
    .description = Nothing holds the car to the track but its speed. Without friction it goes through the loop, climbs to the height that it started from, and comes back. Add damping until it no longer gets round.
    .caption_1 = Damping
    .name_track = track
    .name_car = car
    .name_rear_wheel = rear wheel
    .name_front_wheel = front wheel

scene_moving_target = Moving target
    .description = Throw the ball over the wall and into the green target, which does not wait. Aim with the sliders and press Space. The clock stops when you score.
    .caption_1 = Angle
    .caption_2 = Speed
    .name_target = target
    .name_ball = ball

scene_soft_landing = Soft landing
    .description = The probe falls 12 m to the Moon. Its engine lights once, pushes with three times its weight, and goes out when the fall ends. Choose the height at which it lights, to land at under 1 m/s. The clock stops when you do.
    .caption_1 = Height of ignition
    .caption_2 = Touchdown
    .name_probe = probe

scene_ring_the_bell = Ring the bell
    .description = A force of only 1 N rocks a block of 1 kg on a spring of 9 N/m. Find the rhythm that takes it to the bell. The clock stops when it rings.
    .caption_1 = Rhythm, in rad/s
    .name_bell = bell
    .name_block = block

scene_lessons_01_head_on = Head on, elastic
    .description = Press Space to play.
    .question = A ball of 0.5 kg at 1 m/s meets one of 1.5 kg at −0.5 m/s, head on and elastically. How fast does each leave?
    .answer =
        Momentum is kept: 0.5 v₁ + 1.5 v₂ = 0.5 × 1 − 1.5 × 0.5 = −0.25 kg·m/s. They part as fast as they closed: v₂ − v₁ = 1.5 m/s.
        So the light ball leaves at v₁ = −1.25 m/s and the heavy one at v₂ = 0.25 m/s. The kinetic energy is 0.4375 J before and after.
    .caption_1 = Mass on the right
    .caption_2 = The light ball's velocity afterwards
    .name_light = light
    .name_heavy = heavy

scene_lessons_02_lost_energy = Where did the energy go?
    .description = The head-on pair again, at restitution 0.5.
    .question = The balls of 0.5 and 1.5 kg meet at 1 and −0.5 m/s, and part half as fast as they closed. How fast does each leave, and where did the energy go?
    .answer =
        Momentum is still −0.25 kg·m/s, but v₂ − v₁ = 0.5 × 1.5 = 0.75 m/s. So v₁ = −0.6875 m/s and v₂ = 0.0625 m/s.
        Of 0.4375 J, 0.1211 J is left. With the reduced mass μ = 0.375 kg, the impact took ½ μ (1 − e²) u² = ½ × 0.375 × 0.75 × 1.5² = 0.3164 J. In real balls that becomes heat and sound.
    .caption_1 = Restitution
    .caption_2 = The energy that the impact takes
    .name_light = light
    .name_heavy = heavy

scene_lessons_03_right_angle = Equal balls part at a right angle
    .description = Space plays, and stops at the impact. Press it again to go on.
    .question = A ball at 2 m/s strikes an equal one at rest, one radius off centre. What is the angle between their paths afterwards?
    .answer =
        90°, for any glancing blow. Equal masses swap the parts of their velocities along the normal, so the target takes all of that part and the cue ball keeps only the part along the tangent.
        Here the normal is at 30°: the target leaves at 2 cos 30° = 1.732 m/s, and the cue ball at 2 sin 30° = 1 m/s.
    .caption_1 = Off centre
    .caption_2 = The target's speed afterwards
    .name_cue = cue
    .name_target = target

scene_lessons_04_centre_of_mass = Seen from the centre of mass
    .description = The camera moves with the centre of mass. Show > View from changes that.
    .question = A ball of 1 kg at 2 m/s glances elastically off one of 3 kg at rest. Seen from their centre of mass, how fast is each before the impact, and after it?
    .answer =
        The centre of mass moves at (1 × 2 + 3 × 0) / 4 = 0.5 m/s throughout. From there the light ball comes at 1.5 m/s and the heavy one at 0.5 m/s, with equal and opposite momenta.
        Those must stay equal and opposite, and the energy must stay too. So the speeds are still 1.5 and 0.5 m/s afterwards: the impact only turns the line that they move along.
    .caption_1 = Mass at rest
    .name_light = light
    .name_heavy = heavy

scene_lessons_05_sticking = Sticking off centre
    .description = The moving ball is sticky.
    .question = A disc of 1 kg and radius 0.25 m, at 2 m/s, sticks to an equal one that lies 0.25 m off its line. Neither was turning. How does the pair move?
    .answer =
        Momentum gives 1 m/s. About the centre of mass, the angular momentum was 1 × 2 × 0.125 = 0.25 kg·m²/s, and it stays.
        The pair's inertia is 2 × (½ m r² + m r²) = 0.1875 kg·m², so it spins at 0.25 / 0.1875 = 1.333 rad/s. Of 2 J, 1 J goes on as motion and 0.167 J as spin. The plot takes each disc alone, so it counts 0.111 J of that spin as moving: their centres circle each other.
    .caption_1 = The putty's line
    .caption_2 = The pair's spin
    .name_putty = putty
    .name_target = target

scene_lessons_06_bouncing = How long does a ball bounce?
    .description = The rate is 10,000 steps a second, so that the last small bounces count.
    .question = A ball is dropped 2 m, and each bounce keeps 0.8 of its speed. It bounces infinitely often. Does it ever stop?
    .answer =
        Yes. The first fall takes t = √(2h/g) = 0.6386 s, and each flight after it takes 0.8 of the one before: 2t × 0.8, 2t × 0.8², and so on.
        That geometric series has a sum: t (1 + e) / (1 − e) = 0.6386 × 9 = 5.747 s.
    .caption_1 = Restitution
    .name_ball = ball
    .name_bounces = Bounces

scene_lessons_07_stacked_balls = A light ball on a heavy one
    .description = Every bounce is elastic.
    .question = A ball of 1 kg lies on one of 3 kg, and both are dropped 1 m. How far does the light one rise after the bounce?
    .answer =
        4 m. Both arrive at v = 4.43 m/s. The heavy ball bounces first, and meets the light one at a closing speed of 2v.
        With masses of 3 to 1, that stops the heavy ball dead and sends the light one up at 2v. Height goes with the square of speed, so it rises four times as far as it fell: from y = 0 to y = 4 m.
    .caption_1 = Lower mass
    .caption_2 = How far the light ball rises
    .name_heavy = heavy
    .name_light = light

scene_lessons_08_cradle = Newton's cradle
    .description = Five equal balls on rods of 2 m.
    .question = One ball falls 0.4 m and strikes the row. Two balls leaving at half its speed would keep the momentum. Why does only one leave, and how high does it swing?
    .answer =
        The ball arrives at √(2 g h) = 2.80 m/s. Two balls at half that speed would have only half its kinetic energy.
        Each impact is between equal masses, which swap their velocities, so the blow passes down the row and leaves each ball at rest. The last leaves at 2.80 m/s and rises 0.4 m.
    .caption_1 = First mass
    .caption_2 = How high the last ball rises
    .name_first = first
    .name_second = second
    .name_third = third
    .name_fourth = fourth
    .name_last = last

scene_lessons_09_ballistic_pendulum = The ballistic pendulum
    .description = Slow the speed down to see the bullet fly.
    .question = A bullet of 50 g at 100 m/s lodges in a hanging block of 1.95 kg. How high do they swing?
    .answer =
        The impact keeps momentum: V = 0.05 × 100 / 2 = 2.5 m/s. The swing keeps energy: h = V² / 2g = 0.3186 m.
        Energy alone would give 12.7 m, but of the bullet's 250 J only 6.25 J outlast the impact.
    .caption_1 = Bullet's speed
    .caption_2 = How high they swing
    .name_bullet = bullet
    .name_block = block

scene_lessons_10_terminal_speed = Terminal speed
    .description = Each ball has its own damping k, so that dv/dt = g − k v.
    .question = Two balls fall from rest, with a damping of 2 and 4 per second. What speed does each settle at, and how soon?
    .answer =
        The speed stops changing when k v = g, so v = g / k: 4.905 m/s and 2.4525 m/s.
        On the way, v = (g / k) (1 − exp(−k t)), which reaches 63% of that after 1 / k: 0.5 s and 0.25 s.
    .caption_1 = The speed that k = 2 settles at

scene_lessons_11_pi = Collisions count the digits of π
    .description = The last impact comes after 10 s. Then press Restart, give the heavy ball 1e6 kg, and play again.
    .question = A ball of 10,000 kg drives one of 1 kg against a wall, and nothing is lost. How many impacts are there, the wall's included, before the heavy ball gets away?
    .answer =
        314. Draw √M × V against √m × v: constant energy keeps that point on a circle, and each impact moves it on by the same angle, θ = arctan √(m / M), which is about 0.01.
        The impacts end when half a turn is used up, so there are as many as θ fits into π. A mass ratio of a million gives 3141.
    .caption_1 = Heavy mass
    .caption_2 = The number of impacts
    .name_light = light
    .name_heavy = heavy
    .name_impacts = Impacts

scene_lessons_12_maxwell_boltzmann = A gas finds its distribution
    .description = 480 equal balls, coloured by speed.
    .question = Every ball has 1 kg and starts at exactly 2 m/s, and no energy is lost. Will the mean speed stay 2 m/s?
    .answer =
        No. Impacts keep the mean of ½ m v², which is kT = 2 J, but spread the speeds into the Maxwell–Boltzmann curve f(v) = (m v / kT) exp(−m v² / 2kT).
        Its peak is at √(kT / m) = 1.41 m/s and its mean at √(π kT / 2m) = 1.77 m/s. A share of 1 − 1/e, or 63%, is slower than 2 m/s.

scene_lessons_13_best_angle = The best angle for a throw
    .description = Aim with the sliders and press Space. Or let the sweep try every angle.
    .question = A ball of 1 kg leaves level ground at 14 m/s. Which angle throws it furthest? With air, is the best angle steeper or flatter?
    .answer =
        45° without air. The flight lasts 2 v sin θ / g, at v cos θ across, so the range is v² sin 2θ / g: 17.30 m at 60°, and at most 19.98 m. Angles that add up to 90° land together.
        Air takes speed all the way, so it pays to cover ground early: the best angle is flatter. With a drag of 0.1 kg/m it is 39°, and the range only 8.82 m.
    .caption_1 = Angle
    .caption_2 = Air drag
    .caption_3 = The range
    .name_shot = shot

scene_lessons_14_hidden_mass = Weigh it with a collision
    .description = The two part elastically, and the track has no friction.
    .question = Nobody knows what is in the crate. Run the cart into it, and find its mass from the velocities before and after.
    .answer =
        2.2 kg. The crate gains the momentum that the cart loses. A cart of 1 kg goes from 2 to −0.75 m/s and loses 2.75 kg·m/s; the crate leaves at 1.25 m/s, so its mass is 2.75 / 1.25.
        Or use the slider as a balance: the cart stops dead only when it is as heavy as the crate.
    .caption_1 = Cart's mass
    .caption_2 = Cart's speed
    .name_cart = cart
    .name_crate = crate

scene_lessons_15_pendulum = What sets a pendulum's period?
    .description = Change one slider at a time, and compare the trials.
    .question = A bob of 1 kg on a rod of 1 m gets a push. How long does it take to swing there and back? Which of its length, its mass, the push and gravity change that?
    .answer =
        Length and gravity: T = 2π √(L / g) = 2.006 s for small swings. Four times the length doubles it, and a power law fitted to the sweep has n = 0.5.
        The mass changes nothing, since weight and inertia both grow with it. The push hardly matters: this swing of 15° takes 2.014 s, and one of 90° only 18% longer.
    .caption_1 = Length
    .caption_2 = Mass
    .caption_3 = Push
    .caption_4 = Gravity
    .caption_5 = The period
    .name_bob = bob

scene_lessons_16_force_and_mass = Force, mass and acceleration
    .description = The track has no friction.
    .question = A cart of 1 kg carries a load of 1 kg. A force of 2 N pulls it for 2 s, and then lets go. How fast is it then, and what does it do next?
    .answer =
        a = F / m = 2 N / 2 kg = 1 m/s², so after 2 s it has 2 m/s and has gone ½ a t² = 2 m. With no force it keeps that speed, up to the buffer.
        Twice the force gives twice the acceleration, and twice the whole mass gives half.
    .caption_1 = Force
    .caption_2 = Load
    .caption_3 = Its speed after 2 s
    .name_leg = leg
    .name_track = track
    .name_buffer = buffer
    .name_cart = cart
    .name_left_wheel = left wheel
    .name_right_wheel = right wheel
    .name_load = load

scene_lessons_17_slipping = When does it slip?
    .description = The plank tilts slowly, up to 40°.
    .question = A block lies on a plank, with a static friction of 0.5 and a kinetic one of 0.3. At what angle does it slip? Would a heavier block hold on longer?
    .answer =
        It holds while m g sin θ ≤ μ m g cos θ, so it slips at tan θ = 0.5: θ = 26.6°. The mass cancels.
        Once it slides, friction drops to the kinetic value, and it sets off at g (sin θ − 0.3 cos θ) = 1.75 m/s².
    .caption_1 = Static friction
    .caption_2 = Mass
    .name_stand = stand
    .name_floor = floor
    .name_scale = scale
    .name_plank = plank
    .name_block = block

scene_lessons_18_atwood = Atwood's machine
    .description = The rope and the pulleys have no mass.
    .question = Weights of 1.1 and 0.9 kg hang from one rope. What is their acceleration, and how hard does the rope pull?
    .answer =
        The difference of the weights drives the sum of the masses: a = g (1.1 − 0.9) / (1.1 + 0.9) = 0.981 m/s², a tenth of free fall. The drop of 1.5 m takes 1.749 s.
        The rope pulls on both with 0.9 (g + a) = 9.71 N, which lies between their weights.
    .caption_1 = Left mass
    .caption_2 = The light one's acceleration
    .name_frame = frame
    .name_bracket = bracket
    .name_floor = floor
    .name_heavy = heavy
    .name_light = light

scene_lessons_19_explosion = An explosion of two carts
    .description = The spring only pushes, and the track has no friction.
    .question = A spring that holds 1.5 J pushes apart a cart of 1 kg and one of 3 kg with its load. How fast does each leave? The light one has three times as far to go: which reaches its buffer first?
    .answer =
        The momentum stays zero, so the light cart has three times the speed. ½ × 1 × (3v)² + ½ × 3 × v² = 1.5 J gives −1.5 m/s and 0.5 m/s.
        They arrive together, and until then the centre of mass does not move. The light cart takes three quarters of the energy.
    .caption_1 = Load
    .caption_2 = Stiffness
    .caption_3 = The light cart's velocity
    .name_leg = leg
    .name_track = track
    .name_buffer = buffer
    .name_light = light
    .name_light_left_wheel = light left wheel
    .name_light_right_wheel = light right wheel
    .name_heavy = heavy
    .name_heavy_left_wheel = heavy left wheel
    .name_heavy_right_wheel = heavy right wheel
    .name_load = load

scene_lessons_20_loop = Looping the loop
    .description = The track has no friction.
    .question = The ball's centre runs on a circle of 5 m radius. At 14.5 m/s it has the energy to climb the 10 m to the top. Does it get round? What is the least speed that does?
    .answer =
        No: it leaves the track 49° above the level of the centre. The track can only push, so at the top gravity must not exceed v² / R, and the ball needs v² = g R even there.
        Add 4 g R for the climb: v = √(5 g R) = 15.66 m/s at the bottom.
    .caption_1 = Speed
    .name_strut = strut
    .name_ground = ground
    .name_loop = loop
    .name_ball = ball

scene_lessons_21_kepler = Kepler's laws
    .description = The strobe flashes once a second. The grey orbits are only drawn.
    .question = The planet circles the sun at 1 m, once in 2 s. The comet's distance goes from 1.6 to 6.4 m. How long is the comet's year, and how much slower is it at the far end?
    .answer =
        Its orbit is an ellipse with the sun at a focus, and a semi-major axis of a = (1.6 + 6.4) / 2 = 4 m. T² goes as a³, so its year is 2 s × √64 = 16 s.
        It sweeps equal areas in equal times: four times as far out it has a quarter of its 3.142 m/s, which is 0.785 m/s.
    .caption_1 = The comet's year
    .name_sun = sun
    .name_planet = planet
    .name_comet = comet

scene_lessons_22_resonance = Resonance
    .description = The sliders and the sweep change the middle one.
    .question = Weights of 0.5, 1 and 2 kg hang from equal springs of 39.5 N/m, with a damping of 0.5 N·s/m. A force of 2 N shakes each of them once a second. Which swings the most, and how far?
    .answer =
        The middle one: its own frequency √(k / m) / 2π is 1 Hz, so the force always pushes the way it is going. Only damping limits it, at F / (c ω) = 0.6366 m.
        The others, whose own frequencies are 1.41 and 0.71 Hz, settle at 0.100 and 0.050 m.
    .caption_1 = Frequency
    .caption_2 = Damping
    .caption_3 = The greatest swing
    .name_beam = beam
    .name_light = light
    .name_middle = middle
    .name_heavy = heavy

scene_lessons_23_floating = What floats, and how deep?
    .description = Each block is 0.5 m high.
    .question = Four blocks drop into water of 1000 kg/m². Which of them float, and how much of each is then under water?
    .answer =
        A block sinks until it has pushed aside its own weight of water, so the share under water is its density over the water's: 25% of the cork, 60% of the wood and 91.7% of the ice. The wood's middle lies below the surface, at y = −0.05 m.
        The stone sinks, and the bottom bears the 60% of its weight that the water does not.
    .caption_1 = Water's density
    .caption_2 = Wood's density
    .caption_3 = The height of the wood's middle
    .name_cork = cork
    .name_wood = wood
    .name_ice = ice
    .name_stone = stone

scene_lessons_24_gas_law = The gas law
    .description = A steady force holds the piston against the gas.
    .question = 128 molecules at a temperature of kT = 2 J fill 8 × 4 m. What pressure do they put on the piston? What happens to the gas if you push harder?
    .answer =
        p A = N k T gives 128 × 2 J / 32 m² = 8 N/m. The molecules take up some room themselves, which adds 6%, so the piston settles a little further out, at 33 N / 4 m = 8.25 N/m.
        Push harder and the area shrinks. The work heats the gas, and p A / k T stays near N.
    .caption_1 = Force
    .caption_2 = The mean pressure
    .name_cylinder = cylinder
    .name_piston = piston

scene_lessons_25_moon = The Moon's month
    .description = Sizes and distances are true. Each second shows 3 days, and the strobe flashes once a day.
    .question = The Moon, of 7.342e22 kg, is 384,400 km from the Earth, of 5.972e24 kg. With G = 6.674e−11 N·m²/kg², how many days does it take to go round?
    .answer =
        Gravity bends its path into a circle: T = 2π √(r³ / G (M + m)) = 27.29 days.
        Both masses count, since the Earth swings round their centre of mass too. Its mass alone would give 27.45 days.
    .caption_1 = The Moon's speed
    .caption_2 = The month
    .name_earth = Earth
    .name_moon = Moon

scene_lessons_26_geostationary = A geostationary orbit
    .description = Each second shows 3 hours. The line on the Earth turns with it. The satellites are too small to see, and are drawn as dots.
    .question = A TV satellite circles above the equator, 42,164 km from the Earth's centre. With G M = 3.986e14 m³/s², how many hours does one turn take? Why is it put just there?
    .answer =
        T = 2π √(r³ / G M) = 23.93 h, at 3075 m/s. The Earth turns once in the same time, so the satellite hangs over one spot, and a dish need never move.
        No other radius will do: GPS, at 26,560 km, goes round in 11.97 h.
    .caption_1 = Distance
    .caption_2 = One turn
    .name_earth = Earth
    .name_satellite = satellite
    .name_gps = GPS

scene_lessons_27_halley = Halley's comet
    .description = Each second shows 8 years. The grey orbits are only drawn: zoom in on the Sun to find that of the Earth.
    .question = The Earth circles the Sun at 1 au, once a year. The comet passes it at 0.586 au and 54.57 km/s, and goes out to 35.1 au. After how many years is it back? How fast is it at the far end?
    .answer =
        The semi-major axis is a = (0.586 + 35.1) / 2 = 17.843 au. T² goes as a³, so T = 75.37 years.
        At both ends r v is the same, which leaves 911 m/s. So it spends nearly half of its time beyond Neptune.
    .caption_1 = Speed at the Sun
    .caption_2 = The comet's year
    .name_sun = Sun
    .name_comet = comet
    .name_jupiter = Jupiter
    .name_neptune = Neptune

scene_lessons_28_rutherford = Rutherford's scattering
    .description = Each second shows 10 zs, which is 1e−20 s. The gold nucleus is held still.
    .question = An alpha particle of charge 2 e and energy 5 MeV flies at a gold nucleus of charge 79 e. How near could it come head on? Aimed 22.75 fm to one side, through what angle does it turn?
    .answer =
        Head on, it stops where all its energy is potential: d = k q Q / E = 45.5 fm. The nucleus must be smaller than that.
        Aimed b aside from far away, it turns by θ, with tan(θ / 2) = d / 2b: that is 90°. Here it starts only 600 fm away, and turns 92°.
    .caption_1 = Aim
    .caption_2 = Speed
    .name_gold = gold
    .name_alpha = alpha
    .name_turned = turned

scene_lessons_29_electron = e/m of the electron
    .description = Each second shows 10 ns. The magnetic field points out of the screen.
    .question = An electron is sped up by 250 V, and then a field of 1 mT bends it into a circle of radius 5.332 cm. What is its charge over its mass? How long does one turn take?
    .answer =
        e U = ½ m v² and e v B = m v² / r give e / m = 2 U / (B r)² = 1.759e11 C/kg.
        One turn takes 2π m / e B = 35.72 ns at any speed: a faster electron runs round a larger circle.
    .caption_1 = Field
    .caption_2 = Speed
    .caption_3 = One turn
    .name_electron = electron

scene_lessons_30_heavy_pulley = A heavy pulley
    .description = The pulley is a uniform disc, and the rope does not slip on it.
    .question = Weights of 3 and 2 kg hang over a pulley of 4 kg. What is their acceleration? Does the rope pull equally hard on both?
    .answer =
        The disc has I = ½ M R², so it counts as half its mass: a = g (3 − 2) / (3 + 2 + 2) = 1.401 m/s².
        No: the rope pulls with 3 (g − a) = 25.23 N on the left and 2 (g + a) = 22.42 N on the right. The difference turns the pulley.
    .caption_1 = Pulley's mass
    .caption_2 = The light one's acceleration
    .name_pulley = pulley
    .name_heavy = heavy
    .name_light = light

scene_lessons_31_block_and_tackle = Block and tackle
    .description = One rope runs round four pulleys, each a disc of 0.2 kg.
    .question = The load has 20 kg with its two pulleys. What hanging mass balances it? With 6 kg, how far does it rise as that falls 2 m, and with what acceleration?
    .answer =
        Four strands share the load, so 5 kg balances it, and it rises a quarter as far: 0.5 m.
        The weight moves 4 times as fast, so it counts 16 times. The pulleys' spin adds ½ × 0.2 × (1 + 4 + 9 + 16) = 3 kg: a = g (4 × 6 − 20) / (20 + 16 × 6 + 3) = 0.3297 m/s².
    .caption_1 = Hanging mass
    .caption_2 = The load's acceleration
    .name_load = load
    .name_weight = weight

scene_lessons_32_yo_yo = The yo-yo
    .description = The string is wound on the axle, and does not run out.
    .question = A yo-yo is a disc of 0.2 kg and 10 cm radius, on an axle of 2 cm radius. What is its acceleration? How hard does the string pull, and where does the energy go?
    .answer =
        T − m g = m a and T r = −½ m R² a / r give a = −g / (1 + R² / 2 r²) = −0.7267 m/s², with up as positive.
        The string bears 1.817 N, nearly all of the weight, and 92.6% of the kinetic energy is in the spin.
    .caption_1 = Outer radius
    .caption_2 = Its acceleration
    .name_yo_yo = yo-yo

scene_lessons_33_rolling_race = Hoop, disc and sphere
    .description = All three roll without slipping.
    .question = A hoop, a disc and a solid sphere roll 4 m down a slope with sin θ = 0.2. In what order do they arrive, and when? Does more mass help the hoop?
    .answer =
        With I = k m R², a = g sin θ / (1 + k): mass and radius cancel. The sphere (k = 0.4) takes 2.389 s, the disc (k = 0.5) 2.473 s and the hoop (k = 1) 2.856 s.
        The more energy goes into spin, the less is left for speed. After 2 s the disc moves at 2.616 m/s.
    .caption_1 = Hoop's mass
    .caption_2 = Disc's inertia factor
    .caption_3 = The disc's speed after 2 s
    .name_hoop = hoop
    .name_disc = disc
    .name_sphere = sphere

scene_lessons_34_ladder = A ladder against a wall
    .description = The wall has no friction.
    .question = Two ladders of 10 kg lean at 55° and 48° on a floor with μ = 0.4. Which stands? What is the least angle that does, and what friction does each need?
    .answer =
        Torques about the foot balance if the wall pushes with m g / (2 tan θ), which is 34.35 N at 55°. Friction must match that, and gives at most μ m g.
        So tan θ ≥ 1 / (2 μ), or θ ≥ 51.3°. The steep ladder needs μ = 0.350 and stands; the shallow one needs 0.450 and slides.
    .caption_1 = Floor's friction
    .name_floor = floor
    .name_wall = wall
    .name_steep = steep
    .name_shallow = shallow

scene_lessons_35_gear_train = A gear train
    .description = A motor turns the orange gear. The load rises to a stop.
    .question = A motor at 6 rad/s drives gears of 10 to 30 cm and then 10 to 40 cm radius. The last winds up 30 kg on a drum of 20 cm radius. How fast does the load rise, and what torque does that take?
    .answer =
        The ratios multiply: 3 × 4 = 12. The drum turns at 0.5 rad/s, and the load rises at 0.1 m/s.
        What is lost in speed is gained in torque: the motor needs m g r / 12 = 4.905 N·m. The power is 29.43 W at both ends.
    .caption_1 = Motor's speed
    .caption_2 = Torque limit
    .caption_3 = The load's velocity
    .name_driver = driver
    .name_middle = middle
    .name_winch = winch
    .name_pinion = pinion
    .name_load = load

scene_lessons_36_photogates = g from two photogates
    .description = Each gate notes the time and the speed as the ball's centre passes.
    .question = On another planet a ball falls through two gates, 1 m apart. Find g from their readings in two ways. Does the height of the drop matter?
    .answer =
        The gates read 1.723 and 3.223 m/s, 0.4044 s apart. So g = (v₂ − v₁) / Δt = 3.71 m/s², and without a clock g = (v₂² − v₁²) / 2 d gives the same. This is Mars.
        A higher drop raises both speeds and shortens the time, and g stays.
    .caption_1 = Height of the drop
    .name_upper = upper
    .name_lower = lower
    .name_ball = ball

scene_lessons_37_cut_string = A string that is cut
    .description = The blade cuts the string at the instant that it gets there.
    .question = A bob on a string of 1 m is let go at 60°. The string is cut at the lowest point, from where the bob falls 1 m. How far does it fly? Would it go further on the Moon?
    .answer =
        It swings down by h = 0.5 m, and leaves along the tangent at √(2 g h) = 3.132 m/s. A fall of H = 1 m takes √(2 H / g) = 0.4515 s.
        So it flies 2 √(h H) = 1.414 m. That has no g in it: on the Moon the path is the same, only slower.
    .caption_1 = Angle of the cut, in degrees
    .caption_2 = Gravity
    .caption_3 = The range
    .name_bob = bob

scene_lessons_38_rocket = Tsiolkovsky's rocket
    .description = It throws out 10 g of fuel every 10 ms, until only its own 1 kg is left.
    .question = A rocket of 1 kg carries 3 kg of fuel, and throws it out at u = 2 m/s. How fast does it get? Can it outrun its own exhaust?
    .answer =
        Each dm that leaves adds u dm / m to the speed. In all that is u ln(m₀ / m) = 2 ln 4 = 2.773 m/s; in portions of 10 g the sum is 2.765 m/s.
        It passes u once m₀ / m exceeds e = 2.718. Each further u takes that factor again.
    .caption_1 = Mass with fuel
    .caption_2 = Exhaust speed
    .caption_3 = Its final speed
    .name_rocket = rocket

scene_lessons_39_double_well = A double well
    .description = The ball moves along a line. The curve above it shows its potential energy.
    .question = A ball of 1 kg has the potential energy U = 2 (x² − 1)² J, and leaves x = −1 m at 1.5 m/s. Where does it turn back? What speed takes it to the other well?
    .answer =
        It turns where U is all of its 1.125 J, so x² = 1 ± 0.75: at −0.5 m and at −1.323 m. The hump is 2 J high, and takes more than 2 m/s.
        Near the bottom the well is a spring of U″ = 16 N/m, with a period of 1.571 s.
    .caption_1 = Starting speed
    .caption_2 = Its greatest x
    .name_ball = ball

scene_lessons_40_kapitza = Kapitza's pendulum
    .description = The pivot is shaken up and down, and the pendulum starts near the top.
    .question = The pivot of a pendulum of 1 m moves as a cos ω t, with a = 0.1 m and ω = 70 rad/s. Does the pendulum fall? What is the least ω that keeps it up?
    .answer =
        It stays up. Averaged over a shake, the pivot adds the potential m (a ω sin θ)² / 4, which has a hollow at the top. That beats gravity if a² ω² > 2 g L: from about 44.3 rad/s.
        It then sways at Ω² = a² ω² / 2 L² − g / L, once in about 1.6 s.
    .caption_1 = Shaking, in rad/s
    .caption_2 = rad/s
    .name_pivot = pivot
    .name_bob = bob

scene_lessons_41_galton_bins = A Galton board that counts
    .description = At each peg a formula tosses a coin, and sends the ball left or right. The bins count the balls and remove them.
    .question = 160 balls pass 4 rows of pegs, and go left or right with equal chances. How many do you expect in each bin? How far off may the middle one be?
    .answer =
        Of the 16 paths, 1, 4, 6, 4 and 1 lead to the bins, so expect 10, 40, 60, 40 and 10 balls.
        A count scatters by √(N p (1 − p)), which is 6.1 in the middle. About two runs in three come that close to 60: try other tosses.
    .caption_1 = Other tosses
    .name_pegs = pegs
    .name_ball = ball

scene_stress_test = Stress test
    .description = 20,000 balls in a whirl. Every collision is found at its true instant, so the total energy holds still. Zoom in until you can see single balls meet.

scene_stress_test_100k = 100,000 balls
    .description = The same whirl with five times the balls. If the computer cannot keep up, the clock slows down and every collision stays exact.
