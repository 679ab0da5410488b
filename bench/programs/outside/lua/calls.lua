-- Recursion, closures and methods, on integers.

local function fibonacci(n)
  if n < 2 then return n end
  return fibonacci(n - 1) + fibonacci(n - 2)
end

local function counter(step)
  local total = 0
  return function()
    total = total + step
    return total
  end
end

local Account = {}
Account.__index = Account

function Account:deposit(amount)
  self.balance = (self.balance * 3 + amount) & 0xffffff
end

local account = setmetatable({balance = 1}, Account)
for step = 1, 30 do
  local next_amount = counter(step)
  for _ = 1, 30 do account:deposit(next_amount()) end
end
return fibonacci(15) .. " " .. account.balance
