-- A sieve, a sort, and trees that the collector frees.

local composite, primes = {}, {}
for n = 1, 1500 do composite[n] = false end
for n = 2, #composite do
  if not composite[n] then
    primes[#primes + 1] = n
    for multiple = n * n, #composite, n do composite[multiple] = true end
  end
end

local keys = {}
for index, prime in ipairs(primes) do keys[index] = prime * 7919 % 1009 end
table.sort(keys)

local function tree(depth)
  if depth == 0 then return {} end
  return {left = tree(depth - 1), right = tree(depth - 1)}
end

local function nodes(node)
  return node.left and 1 + nodes(node.left) + nodes(node.right) or 1
end

local total = 0
for _ = 1, 4 do total = total + nodes(tree(5)) end
return table.concat({#primes, keys[1], keys[100], keys[#keys], total}, " ")
