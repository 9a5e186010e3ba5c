rtl/field/gfp_pkg.sv
rtl/field/gfp_reduce.sv
rtl/multiplier/interleaved_msb.sv
rtl/multiplier/interleaved_lsb.sv
rtl/field/gfp_multiplier.sv
rtl/core/interleaved_multiplier/interleaved_multiplier.sv
