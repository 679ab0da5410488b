-- Builds a text, counts its words, and rewrites it with patterns.

local syllables = {"ka", "lo", "mi", "ren", "tu", "sha", "vo", "ex"}
local words, state = {}, 1
for index = 1, 200 do
  state = (state * 1103515245 + 12345) & 0x7fffffff
  words[index] = syllables[(state >> 8 & 7) + 1] .. syllables[(state >> 16 & 7) + 1]
end
local text = table.concat(words, " ")

local counts, commonest = {}, words[1]
for word in text:gmatch("%a+") do
  counts[word] = (counts[word] or 0) + 1
  if counts[word] > counts[commonest] then commonest = word end
end

local titled = text:gsub("(%a)(%a*)", function(first, rest) return first:upper() .. rest end)
local swapped, swaps = titled:gsub("(%u%l+) (%u%l+)", "%2-%1")
local sum = 0
for index = 1, #swapped, 4 do sum = (sum * 31 + swapped:byte(index)) & 0xffffff end
return table.concat({commonest, swaps, sum, swapped:sub(-24):reverse()}, " ")
