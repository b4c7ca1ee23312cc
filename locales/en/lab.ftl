fit_line = line
fit_parabola = parabola
fit_power_law = power law
fit_exponential = exponential
fit_damped_sine = damped sine
fit_too_few_points = This fit needs at least { $needed } points at different x, and has { $found }.
fit_negative_x = A power law needs x to be 0 or more. Choose a span without negative x.
fit_changes_sign = A power law keeps one sign, and these values change theirs.
fit_constant = The values do not change, so only a line or a parabola can be fitted.
fit_straight = These points lie on no exponential that can be told from a straight line.
fit_no_swing = These points do not swing to and fro. Choose a span with at least half a swing.
fit_poor = This curve does not describe the points: it accounts for less than half of their spread.
fit_out_of_range = The coefficients would be too large or too small to hold. Choose a span nearer to x = 0.

too_many_runs = a sweep may have at most 1,000,000 runs
no_values_to_take = { $target } has no values to take
varied_twice = { $target } is given twice: set it or vary it, once

timeline = Timeline
timeline_hint = Rewind to any step
impacts = Impacts
impacts_hint = Every collision, explained
forces = Forces
forces_hint = The free-body diagram of the selection
energy_ledger = Energy ledger
energy_ledger_hint = Where each joule went
plots = Plots
plots_hint = Any quantity against any other
speeds = Speeds
speeds_hint = A histogram, with Maxwell–Boltzmann
trials = Trials
trials_hint = A row for each run, to compare them
sweep = Sweep
sweep_hint = Run the scene for many values, and draw the law

experiment = Experiment
add_a_slider = Add a slider
sweep_a_value = Sweep a value
add_a_label = Add a label
open_hand_out = Hand-out…

show = Show
lab = Lab
names = Names
names_hint = Above each body. In a crowd, only of those that have a name or are selected.
velocity_arrows = Velocity arrows
velocity_arrows_hint = At one scale, which suits the scene and holds through a run.
momentum_arrows = Momentum arrows
momentum_arrows_hint = Mass times velocity.
acceleration_arrows = Acceleration arrows
acceleration_arrows_hint = The change of velocity in the last step, or else on release.
free_body_diagram = Free-body diagram
free_body_diagram_hint = Each force on the selection, with its value.
contact_forces = Contact forces
contact_forces_hint = Where bodies rest or press on each other.
centre_of_mass = Centre of mass
centre_of_mass_hint = Of all bodies whose mass is finite.
trails = Trails
trails_hint = Of the selected bodies, or of all if none that can move is selected.
strobe = Strobe
strobe_hint = The same bodies, at equal intervals of time.
paths_ahead = Paths ahead
paths_ahead_hint = While paused: where the bodies will go in the next three seconds.
bounding_boxes = Bounding boxes
bounding_boxes_hint = The least box along the axes around each body.
stage_times = Time of each stage
stage_times_hint = What each stage of the step costs the processor.
timeline_memory = Timeline memory
pause_on_impact = Pause on impact
pause_on_impact_hint = Stop at the instant of each impact, and explain it
colour_by = Colour by
own_colour = Each body's own colour
view_from = View from
frame_of_world = The world
frame_of_centre = The centre of mass
frame_of_body = The selected body
frame_of_body_hint = Select a body to follow it
a_flash_every = A flash every
strobe_interval = The strobe's interval
arrow_length = Arrow length  { $factor }×
arrow_length_hint = Of all arrows. At 1× they are scaled to the scene.

at_the_end = at the end
greatest = greatest
least = least
mean = mean
period = period
select_to_list = Select any other to list it.
within = within
stop_after = after
longest_run = The longest that a run lasts
at_first_impact = at the first impact
at_first_impact_hint = Measure just after the first impact. A run that has none in time has no result.

before = Before
after = After

clock_too_late = The clock reads too much for one step to be told from the next.
close_the_lab = Close the lab
dock_under = Dock under the scene
dock_beside = Dock at the side

vary = Vary
measure = Measure
stop = Stop
and = and
choose_a_value = Choose a value…
along_x_axis = Along the x axis
choose_another_value = Choose another value
first_value = The first value
up_to = to
last_value = The last value
runs = runs
curves = curves
count_of_values_hint = How many values, evenly spaced
vary_a_second = Vary a second value, for a family of curves
do_not_vary = Do not vary this
add_a_measure = Add a measure
choose_a_quantity = Choose a quantity…
do_not_measure = Do not measure this

impact_at = { $impact } at { $time } { $unit }
masses = Masses
masses_are = m₁ = { $first } kg for { $a }, m₂ = { $second } kg for { $b }
closing_speed = Closing speed
reduced_mass = Reduced mass
effective_mass = Effective mass
impulse = Impulse
but_in_fact = But in fact
normal_parts = Normal parts
friction_impulse = { $impulse } N·s along the tangent, on { $body }
none_lost = none lost
energy_less = { $change } J less
energy_more = { $change } J more
verdict_swap = Equal masses and e = 1: the normal parts are simply swapped, and the tangent parts stay.
verdict_central = Only the normal parts change. The tangent parts stay as they were.
verdict_off_centre = The blow is off centre: u₁ and u₂ are the touching points' speeds, and μ has a term lever²/inertia.
verdict_rough = Friction works against the slip, so the tangent parts and the spins change too.
verdict_shared = Other contacts, links or sticking took part, so the formula for two free bodies is not the whole story.
verdict_held = The infinite mass takes the rest of the momentum.

export_ledger = Save the ledger as a CSV file
export_log = Save the log as a CSV file
export_runs = Save every run as a CSV file
export_trials = Save the table as a CSV file

sum_and_inertial =
    Sum { $sum } N
    m·a { $inertial } N

no_free_body = Select a body that can move, to see the forces on it.
along_the_axes = Along the axes
along_the_slope = Along the slope
along_the_slope_hint = Along what it presses on hardest, or in flight along its path
system_of_bodies = { $count } bodies, from outside
sum_of = Sum { $sum } N
newtons_on_slope = in N, on a slope of { $degrees }°
in_newtons = in N
force_size = size
force_along = along
force_across = across
sum = Sum
share_of_limit = { $percent }% of { $limit } N limit
plot_force = Plot { $force }

hand_out = Hand-out
go_to_students_view = Go to the student's view
go_to_students_view_hint = Save there, and the file opens in it
hand_out_question_hint = Its answer is written in the side panel's Scene tab.
answer_is_allowed = Students may show the answer
number_to_predict = Number to predict
number_to_predict_hint = The student types it, runs the scene, and sees it beside the measured value.
what_to_call_it = What to call it
prediction_gives_away = It would give a hidden value away, so students are not asked.
take_off_list = Take it off this list
hidden_values = Hidden values
hidden_values_hint = Nor is anything shown that has one in its formula. The file still holds them as text.
hide_a_value = Hide a value
movable_bodies = Bodies that may be moved
movable_bodies_hint = Students can drag and throw these, and no others.
add_the_selected = Add the selected
select_some_bodies_first = Select some bodies first
instruments = Instruments
instruments_hint = Students can open these, and no others.
gives_away = It would give a hidden value away

nothing_moves = Nothing is moving. Open a gas from the gallery, or throw some balls.
mean_speed = Mean speed
root_mean_square = Root mean square
thermal_energy = kT, mean ½ m v²
maxwell_boltzmann_law = Maxwell–Boltzmann in a plane{ $gap }f(v) = (m v / kT) exp(−m v² / 2kT)
speed_axis = speed (m/s)
bodies_axis = bodies
range_of_speeds = { $from } to { $to } m/s

selection_only = Selection only
selection_only_hint = List, and pause on, only the selected bodies' impacts
choose_an_impact = Choose an impact from the list to see it worked out.
no_impacts_yet = No impacts yet. Press Space to play, and they are listed here.
working_gives_away = The working is left out, since it would give a hidden value away.
choose_another_impact = Choose another impact
last_impacts = The last { $count } impacts
count_of_impacts = { $count ->
    [one] { $count } impact
   *[other] { $count } impacts, newest first
}

label = Label
wrong_name = A wrong name: { $fault }
label_hint = Drag to move it, or click to write it
label_syntax = A name in braces shows its value: {"{"}cart.vx{"}"}, {"{"}world.time{"}"}
done = Done
label_needs_body = Select a body to have the label travel with it.
travels_with = Travels with { $name }

gravitational = Gravitational
attraction = Attraction
between_charges = Between charges
springs = Springs
kinetic_moving = Kinetic, moving
kinetic_turning = Kinetic, turning
in_impacts = In impacts
to_friction = To friction
to_damping = To damping
energy_now = Energy now
lost = Lost
put_in = Put in
by_drags_and_edits = By drags and edits
by_applied_forces = By applied forces
by_motors = By motors
by_infinite_mass = By infinite mass
by_lifting_apart = By lifting apart
at_the_start = At the start
numerical_error = Numerical error
numerical_error_hint = now + lost − start − put in. Each of those is measured by itself.
empty_ledger = Press Space to play, and the chart shows where the energy goes.
energy_axis = energy (J)
time_axis = time ({ $unit })
start_put_in = Start + put in
time_is = time = { $time }

remove_curve = Remove { $name }
show_curve = Click to show this curve
hide_curve = Click to hide this curve

hide_the_answer = Hide the answer
show_the_answer = Show the answer

new_plot = New plot
no_plots = This scene has no plots.
how_to_plot = Select some bodies and choose a quantity under New plot, or begin with these:
plot_energy_and_momentum = Plot energy and momentum
curve = Curve
against = Against
export_plot = Save this plot as a CSV file
picture_of_plot = Save this plot as a picture
remove_this_plot = Remove this plot
add_a_curve = Add a curve
choose_the_x_axis = Choose the x axis

your_prediction = { $name }, your prediction:
restart_to_predict_again = Restart to predict again
guess_is_no_number = That is not a number.
now_press_play = Now press Play.
nothing_measured = This run gave nothing to measure.
measured = Measured: { $value }
spot_on = Spot on.
guess_too_high = Yours is { $miss }% too high.
guess_too_low = Yours is { $miss }% too low.

select_a_body_first = Select a body first
selected_bodies = Selected bodies
forces_on_them = Forces on them
the_whole_world = The whole world

read = Read
read_this_plot = Read this plot
read_hint = Slope, area and fits. On any plot, scroll to zoom and right-drag to pan.
no_fit = No fit
fit_of = Fit: { $model }
clear_the_span = Clear the span
empty_span = No part of the curve lies in that span.
how_to_read = Drag across the plot for a slope and an area, or to fit a part.
show_all = Show all
point_of_curve = { $y } at { $x }
span_ends = From { $start } to { $end }
span_figures = slope { $slope },  area { $area },  mean { $mean }
fit_quality = { $formula },  residual { $residual },  R² { $r_squared }

label_and_range = Label and range
from = From
slider_least = The slider's least value
slider_greatest = The slider's greatest value
remove = Remove

how_to_sweep = Each run starts from the scene's start, and gives one point. Click a point to open its run.
cancel = Cancel
runs_done = { $done } of { $runs } runs
run_the_sweep = Run the sweep
sweep_not_ready = Choose a value to vary, and a quantity to measure
click_to_open_run = Click to open this run
greatest_at = Greatest: { $y } at { $x }
open_that_run = Open that run
runs_without_impact = { $missing } of { $count } runs had no impact
runs_without_value = { $missing } of { $count } runs gave no value
runs_not_exact = { $inexact } of { $count } runs were not exact

rewind = Rewind to the beginning
step_back_with_key = One step back (,)
step_with_key = One step forward (.)
go_to_the_end = Go to the end
time_of_all = { $now } of { $end } { $unit }
timeline_use = Step { $step }. The timeline holds { $used } MiB of at most { $cap } MiB.
how_to_rewind = Drag to rewind. Play goes over it again; a change takes another course from there.
timeline_marks = Marks above are your edits and drags, and marks below are impacts.
timeline_dropped = What came before { $time } was dropped to save memory.

forget_trials = Forget the earlier trials
how_to_try = Play, change something, and Restart. Each run keeps a row here, and its curves in the plots.
trial = Trial
trial_disturbed = {"*"} Something was changed or dragged during the run.

centre_of_mass_tag = centre of mass

one_step = One step
stage_name = { $key ->
   *[other] { $name }
}
some_of_all = { $some } of { $all }
bodies_asleep = Bodies asleep
link_breaks = { $link } on { $holder } breaks at { $strength } N
link_loads = Loads in links
link_loads_hint = Colours links red where they pull and blue where they push, as a share of their strength if they have one.
load_of_strength = Load, up to breaking
load_up_to = Load, up to { $force }
pushed = compression
pulled = tension
in_breaking = in breaking
torques = Torques
torques_hint = Draws each force where it acts, with its lever arm. Click the picture to choose the pivot.
about_the_centre = about the centre
about_the_pivot = about the chosen pivot
lever_arm = arm, m
couple = couple
energy_bars = Energy bars
energy_bars_hint = Where the energy is now, of the world or of the selected bodies
potential_bar = Potential
total_bar = Total
passed_on_or_lost = Passed on or lost
zero_of_height = Zero of height
zero_of_height_hint = The bars count height from y = { $height }. Drag to move it.
fit_sine = sine
fit_typed = formula
fit_typed_hint = A formula in x or t. Every other name is a parameter to find.
fit_needs_parameters = The formula needs x or t, and from 1 to { $most } parameters, such as a·t^2 + b. Part names by a space: w t.
fit_undetermined = The formula has no value at some of the points, or two of its parameters do the same.
solve_for_it = Solve for it
goal_row = Goal
goal_none = none
goal_equals = equals
goal_value = The value that the first measure should have
goal_hint = Find every value in the range at which the first measure meets this
solve = Solve
solving = Closing in on the answers…
no_solution = No value in this range meets the goal.
solution = { $y } at { $x }
more_solutions = and { $count } more, in the CSV
solve_for_a_value = Solve for a value
