must_be = must be { $rule }
must_be_but_is = must be { $rule }, not { $value }
rule_finite = a finite number
rule_magnitude = between -1e30 and 1e30
rule_size = between 1e-18 and 1e18 m
rule_positive = above 0
rule_non_negative = a finite number, 0 or more
rule_fraction = between 0 and 1
rule_rate = between 1 and 100,000 steps a second
rule_time_scale = between 1e-24 and 1e18
rule_frequency = between 0 and 1e30 Hz
rule_link_length = finite and at least 1e-18 m

too_many_in_world = may number at most 500,000
not_in_world = is not in this world

no_longer_in_scene = is no longer in the scene

not_a_key = must be a letter, a digit, Up, Down, Left, Right, Space or Enter

must_name_a_body = must name a body, as in on: (body: 0)
end_before_start = must not come before start

density_needs_area = needs an area, and a segment of radius 0 has none: give it a mass
density_of_track = cannot be given to a track, whose mass is infinite
finite_for_track = of a track must be inf

walls_inverted = must have max above and to the right of min, by at least 1e-18 m

both_ends_on_one_body = and a are both on one body: a link needs two things to join
both_ends_on_world = and a are both on the world: a link needs two things to join
rope_too_short = must be more than the { $between } m between the pulleys
axis_without_direction = must have a direction, as in (1, 0)
stops_inverted = must be at least min: the upper stop cannot lie below the lower one

polygon_count = of a polygon must number 3 to 1,024, not { $count }
polygon_on_a_line = lie on one line, so the polygon has no area
polygon_crosses = make a polygon that crosses itself
polygon_extent = must make a polygon between 1e-18 and 1e18 m across
polygon_without_area = make a polygon that has no area

track_count = of a track must number 2 to 1,024, not { $count }
too_many_bends = may number at most { $most }, one for each edge, not { $count }
track_spacing = of a track must each be between 1e-18 and 1e18 m from the one before
bend_too_large = must each be less than a whole turn, 6.283 radians, in size, not { $bend }
arc_too_wide = has { $bend }, which makes an arc wider than 1e18 m

segment_length = must be between 1e-18 and 1e18 m from the segment's end a

disk_not_found = there is no such file or folder
disk_denied = permission is denied
disk_is_folder = it is a folder
disk_not_folder = a part of its path is not a folder
disk_read_only = the disk is read-only
disk_full = the disk is full
disk_no_room = the disk has no room for a file this large

disk_too_large = it is larger than 512 MiB, the most that a scene may be
disk_circle = its symbolic links go round in a circle

cannot_be_opened = cannot be opened: { $cause }
cannot_be_saved = cannot be saved: { $cause }
cause_too_large = the scene is larger than the limit of 512 MiB
cause_not_text = this is not a scene: a scene is a text file, saved as UTF-8
cause_not_unicode = this character is not in UTF-8 or UTF-16: save the file as UTF-8
cause_empty = the file is empty; the least scene is ()
cause_newer_version = this scene has version { $found } and needs a newer carom; this one reads up to version { $newest }
cause_too_many = a scene may have at most 500,000 { $list }
cause_never_begins = the file ends before the scene begins; the least scene is ()
cause_unclosed_bracket = the file ends before the { $bracket } on line { $line } is closed
cause_unclosed_comment = this comment has no closing */
cause_too_deep = brackets are nested too deep for a scene
cause_no_brackets = a scene is written in round brackets, as in (bodies: []); this has { $found }
cause_after_the_end = { $found } stands after the scene's closing bracket
cause_attribute = the only line that may stand before a scene is #![enable(implicit_some)]
cause_missing_colon = a colon must follow { $name }
cause_missing_comma = a comma or a closing bracket is missing before { $found }
cause_wrong_mark = { $found } cannot stand here: { $advice }
cause_unexpected = { $found } cannot stand here, in { $field }
cause_unclosed_text = this text has no closing quote
cause_curly_quote = the curly quote { $quote } does not end a text: write a straight double quote (")
cause_quote_in_text = this quote ends the text too early: inside a text, write \" for one
cause_bad_escape = this text has a \ that starts no escape; write \\ for one
cause_misspelled = unknown { $what } { $found }; did you mean { $meant }?
cause_unknown = unknown { $what } { $found }; here it can be { $known }
cause_no_fixed_field = unknown field { $found }; to fix a body in place, write mass: inf
cause_belongs_in_world = { $field } belongs inside world, as in (world: ({ $field }: …))
cause_given_twice = { $field } is given twice
cause_missing_field = { $field } is missing{ $example }
cause_missing_fields = its fields are missing{ $example }
cause_missing_name = a field's name must stand here, not { $found }{ $example }
cause_arithmetic = { $field } must be a plain number: a scene does no arithmetic
cause_degrees = { $field } takes radians, not degrees: write { $radians } for { $degrees }°
cause_percent = { $field } takes no percent sign: write { $share } for { $percent }%
cause_unit = { $field } must be a bare number in SI units, without { $unit }
cause_decimal_comma = a decimal takes a point: write { $plain }, not { $typed }
cause_thousands = { $field } has a separator between its thousands: write { $plain }, not { $typed }
cause_thousands_or_decimal = { $field } has a comma in { $typed }: write { $whole } if it parts thousands, or { $decimal } if it is a decimal comma
cause_list_without_brackets = { $field } takes several numbers in square brackets: write [{ $typed }]
cause_not_flat = { $field } has { $count } numbers, but a scene is flat: it must be two, x and y
cause_wrong_item = each of the { $list } must be { $expected }, not { $found }
cause_mass_and_density = mass and density are both given: keep one of them
cause_no_body_at = there is no body { $place }: they count from 0, and the scene has { $count }
no_body_named = no body is named "{ $name }"
did_you_mean_name = ; did you mean "{ $near }"?
cause_several_bodies_named = several bodies are named "{ $name }": rename one, or give its place in the list
write_it_as = ; write it as in { $form }
advice_quote = text goes in straight double quotes (")
advice_minus = a negative number takes a minus (-), not a dash
advice_colon = a field's name is followed by a colon (:)
advice_comma = values are parted by plain commas (,)
advice_brackets = a scene has round brackets around fields, and square ones around lists
advice_hash = a comment starts with //, and a colour goes in double quotes
advice_digits = numbers take the digits 0 to 9

a_field = field
a_link = link
body_number = body { $place }
link_number = link { $place }
force_number = force { $place }
a_name = a name
expect_number = a number
expect_integer = a whole number within its range
expect_boolean = true or false
expect_text = text in double quotes
expect_list = a list in square brackets
expect_fields = fields in round brackets
expect_bare_number = a bare number in SI units
expect_mode = Elastic or Inelastic, without quotes
expect_shape = Circle(…), Box(…), Polygon(…), Segment(…) or Track(…)
expect_link = Spring(…), Rod(…), Rope(…), Pin(…), Weld(…), Pulley(…) or Slider(…)
expect_name = a name without quotes

expect_point = two numbers, as in (1, 2.5)
not_a_point = must be two numbers, as in (1, 2.5)
expect_points = a list of points, as in [(0, 0), (1, 0), (0, 1)]
expect_angles = a list of angles in radians, as in [0, 1.57]
too_many_points = may number at most 1,024
expect_pulleys = a list of one or two points, as in [(0, 5)]
not_pulleys = must be one or two points, as in [(0, 5)]
expect_whole = a whole number from 0 to 4294967295
expect_wholes = a whole number from 0 to 4294967295, or a list of them
expect_body = a body's name in quotes, or its place from 0
expect_key = a key's name in quotes, as in "Up" or "W"
expect_colour = a CSS colour in quotes, as in "teal" or "#3fa7d6"

unknown_version = must be a whole number from 1 to { $newest }

expect_field_name = a field's name

name_without_dot = "{ $text }" needs a dot between whose it is and what it is, as in ball.x
give_an_owner = ; give a body's name, world, bodies[i], links[i] or forces[i]
name_of_several = several bodies are named "{ $name }": rename one, or give its place as bodies[i]
no_such_place = there is no { $list }[{ $place }]: the scene has { $count }, and they count from 0
no_such_field = { $owner } has no "{ $found }"{ $advice }
no_such_function = there is no function "{ $found }"{ $advice }
or = or
take_a_part =  that is one number; take { $parts }
did_you_mean = ; did you mean { $near }?
it_can_be = ; here it can be { $known }

names_nothing = names nothing: { $error }

is_no_name = { $name } is no body's name
is_name_of_several = { $name } is the name of several bodies
not_among_bodies = { $place } is not among the { $count } bodies, which count from 0

camera_inverted = must have max above and to the right of min
arrow_length_range = must be from 0.0625 to 16
strobe_interval_range = must be from 0.001 to 1000 times time_scale
too_many_curves = may list at most { $most } curves
quantity_is_of_world = { $quantity } belongs to the world: leave out the body
quantity_needs_body = { $quantity } needs a body

max_below_min = must be above min
seconds_range = must be from 0 to 1e6, or to 1e6 times a time_scale above 1
count_range = must be from 1 to { $most }, not { $count }
too_many_in_view = may number at most { $most }
ratio_is_zero = must not be 0: then one of the two could not turn at all
ratio_needs_discs = must be given unless both ends are on discs
strength_of_gear = cannot be given to a gear
drums_too_large = leave no room between them: their radii differ by { $step } m, counting their signs, and their centres are only { $distance } m apart
inertia_and_factor = cannot be given together with inertia; keep one of the two
holes_too_many_points = and the outline may have 4,096 corners in all
hole_is_no_polygon = must be polygons, but in hole { $place } { $cause }
hole_not_inside = must lie inside the outline without touching it, but hole { $place } does not
holes_touch = must lie apart, but hole { $place } meets hole { $other }
part_of_wrong_shape = of a part must be a Circle, a Box, a Polygon or a Segment
parts_count = must number 1 to 1,024, not { $count }
parts_too_many_points = may have 16,384 corners in all
parts_without_area = have no area to share the mass by
formula_too_long = a formula may have at most 4,096 characters
formula_too_deep = a formula may be at most 64 brackets deep
formula_ends_early = it ends where a number or a name should follow
formula_unclosed = the bracket { $bracket } is never closed
formula_unexpected = “{ $found }” cannot stand here
formula_needs_operator = a sign such as + or * is missing before { $number }
formula_arguments = { $function } takes its arguments in brackets, and needs { $count }
formula_unknown_name = nothing is called “{ $name }”{ $advice }
formula_may_not_name = “{ $name }” cannot be used here: { $cause }
potential_names_only = a potential depends only on its body's x, y, theta and mass, and on parameters
motion_names_only = a motion depends only on t and on parameters
only_for_instruments = only labels, plots and measures know it
force_of_forces = a force cannot depend on forces or accelerations, which depend on it
bad_parameter_name = cannot be called “{ $name }”: take up to 32 letters and digits that begin with a letter, but not t, x, y, vx, vy, speed, theta, omega or mass
parameters_repeat = may number at most 256, each with a name of its own, and “{ $name }” is one too many
expect_parameters = names with numbers, as in { "{" }"k": 3{ "}" }
expect_formula = a formula in quotes
is_wrong_formula = cannot be read: { $cause }
has_wrong_formula = has a mistake at character { $character } of “{ $formula }”: { $cause }
plot_needs_quantity = is wrong: a curve has either a quantity or a formula
motion_needs_infinite_mass = needs a body with mass: inf
trigger_sets_clock = cannot set the time, the rate or the time scale
trigger_has_no_it = speaks of “it”, but only Hit and Enters have one
ids_do_not_fit = must give each body, link and force a number of its own
set_by_motion = is decided by the body's typed motion
table_too_large = is too large: a table may have 64 MiB and 1,000,000 rows
table_not_text = is not text; save it from its program as CSV
table_without_headings = has no row of two or more headings with numbers below it
table_row_too_long = line { $line } has more numbers than there are headings; if its commas are decimal ones, part the cells with semicolons or tabs
table_lacks_column = has no column “{ $name }”; its columns are { $columns }
table_has_several = has several columns that “{ $name }” could mean; its columns are { $columns }
table_lacks_time = has no column named t or time, so say which holds the time; its columns are { $columns }
table_cell_is_text = line { $line } has “{ $text }” in the column { $column }, which is not a number
table_marks_unclear = the column { $column } has commas in its numbers, and the table also has decimal points, so they could be read in two ways
table_unit_unknown = the unit of the column { $column } cannot be converted to that of its quantity ({ $unit })
table_time_goes_back = the time goes back at line { $line }; give one run, in time order
