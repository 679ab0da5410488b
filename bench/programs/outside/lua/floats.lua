-- The Mandelbrot set and Newton's square roots, in double precision.

local steps = 0
for row = -3, 3 do
  for column = -6, 2 do
    local a, b, x, y = column / 3, row / 3, 0.0, 0.0
    for _ = 1, 16 do
      if x * x + y * y > 4.0 then break end
      x, y, steps = x * x - y * y + a, 2.0 * x * y + b, steps + 1
    end
  end
end

local sum = 0.0
for n = 1, 30 do
  local root = n + 0.0
  for _ = 1, 6 do root = (root + n / root) * 0.5 end
  sum = sum + root
end
return steps .. " " .. table.concat({string.pack("<d", sum):byte(1, 8)}, " ")
