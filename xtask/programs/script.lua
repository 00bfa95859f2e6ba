-- Exercises the interpreter, the collector, the compiler and the standard library.

local function queens(size, row, columns, rising, falling)
  if row == size then return 1 end
  local found = 0
  for column = 0, size - 1 do
    local c, r, f = 1 << column, 1 << (row + column), 1 << (row - column + size)
    if columns & c | rising & r | falling & f == 0 then
      found = found + queens(size, row + 1, columns | c, rising | r, falling | f)
    end
  end
  return found
end
print("queens", queens(9, 0, 0, 0, 0))

local Vector = {}
Vector.__index = Vector
local function vector(x, y) return setmetatable({ x = x, y = y }, Vector) end
function Vector.__add(a, b) return vector(a.x + b.x, a.y + b.y) end
function Vector.__mul(a, k) return vector(a.x * k, a.y * k) end
function Vector:length() return math.sqrt(self.x ^ 2 + self.y ^ 2) end

local place, speed = vector(1, 0), vector(0, 1.1)
for _ = 1, 8000 do
  speed = speed + place * (-0.001 / place:length() ^ 3)
  place = place + speed * 0.001
end
print("orbit", ("%.9f %.9f"):format(place.x, place.y), 7 // 2.0, -7 % 3, math.maxinteger // -1, math.tointeger(2 ^ 53))

local words, seed = {}, 1
for index = 1, 8000 do
  seed = (seed * 48271) % 2147483647
  words[index] = ("%x"):format(seed % 70000):gsub("%d", function(digit) return string.char(103 + digit) end)
end
table.sort(words, function(a, b) return #a < #b or #a == #b and a < b end)
local text, counts = table.concat(words, " "), {}
for first, last in text:gmatch("(%a)%a*(%a)") do
  counts[first .. last] = (counts[first .. last] or 0) + 1
end
print("words", #text, counts.ab, counts.pp, text:upper():reverse():find("F[G-K]+A"))

local function numbers(limit)
  return coroutine.wrap(function() for number = 2, limit do coroutine.yield(number) end end)
end
local caught = 0
for number in numbers(4000) do
  if not pcall(function() assert(number % 7 ~= 0, "seven") end) then caught = caught + 1 end
end
print("caught", caught)

local total = 0
for index = 1, 200 do
  local chunk = load(("local n = ... for i = 1, %d do n = n * 3 ~ i end return n"):format(index))
  total = total + load(string.dump(chunk))(index)
end
print("chunks", total, utf8.char(955, 8594), string.unpack(">i3d", string.pack(">i3d", -5, 0.25)))
