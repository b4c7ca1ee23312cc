select = Select
select_usage = Drag a body to throw it, or click it to change it. Double-click to add a ball.
ball = Ball
ball_usage = Click, or drag from the centre out to the rim.
box_tool = Box
box_usage = Drag from corner to corner. Shift makes a square.
polygon = Polygon
polygon_usage = Draw freehand, or click the corners and then the first again. Backspace takes one back.
wall = Wall
wall_usage = Drag out a fixed wall or ramp. Shift keeps to round angles.
track = Track
track_usage = Draw a curve, or click corners and the last twice. Drag an edge's middle to bend it.
brush = Brush
brush_usage = Hold to pour balls. Zoom in for smaller ones.
eraser = Eraser
eraser_usage = Click or sweep over bodies and links to delete them.
spring = Spring
spring_usage = Drag a spring from a body or the background to another.
rod = Rod
rod_usage = Drag a rod from a body or the background to another.
rope = Rope
rope_usage = Drag from one body to another. Lead it over a wheel for a pulley, or end on a rim to wind it.
pin = Pin
pin_usage = Click where two bodies overlap, or on one to pin it to the background.
motor = Motor
motor_usage = Click a body to put in a pin that turns it.
weld = Weld
weld_usage = Click where two bodies overlap, or drag from one to another, to make them one.
chain = Chain
chain_usage = Drag to lay a row of linked balls. Shift also fastens the far end to the background.
pulley = Pulley
pulley_usage = Drag from one body to another. Or click one, then one or two pulleys, then the other.
slider_link = Slider
slider_usage = Drag from a body along its rail, or to the body that bears it. A click makes a level rail.
force = Force
force_usage = Drag an arrow from a body to push it. Shift keeps to round angles.
ruler = Ruler
ruler_usage = Drag to measure a distance and its angle.

snap = Snap
pin_instead = Pin instead
free = Free
fix_in_place = Fix in place

poured = { $count } of radius { $radius }

drag_for_velocity = Drag to give it a velocity
drag_to_bend = Drag to bend it
drag_to_turn = Drag to turn it
drag_to_resize = Drag to resize it

length_of_rope = { $length } of rope

each_way = { $size } each way
chain_size = { $count } balls, { $size }

click_to_finish = { $size }. Click to finish
outline_fault = The { $cause }

place_a_pulley = Click to place a pulley, or on the other body

bent_by = bent by { $angle }

radius_of = radius { $radius }
polygon_size = { $count } corners, { $size }

length_and_angle = { $length } at { $angle }

water_up_to = water up to { $level }

with_key = key { $key }

speed = Speed

play_then_drive = Play, then hold to drive
hold_to_drive = Hold to drive
gear = Gear
belt = Belt
gear_usage = Drag from one disc to another. Discs that touch get teeth, and discs apart get a belt.
wound_on_wheels = { $count ->
    [1] Wound on a wheel
   *[other] Wound on { $count } wheels
    }
stop_at = Stop at { $angle }
drag_for_stop = Drag to set how far it turns
gear_tool = Gear
knife = Knife
knife_usage = Drag right across bodies to cut them, also while they move.
