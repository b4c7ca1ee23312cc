//! The lab, driven as a user drives it, without a display.
