rtl/multiplier/word_multiplier.sv
rtl/multiplier/montgomery_serial.sv
rtl/core/montgomery_multiplier/montgomery_multiplier.sv
