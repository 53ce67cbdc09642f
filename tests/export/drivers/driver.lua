-- Answers the questions of quiz.h. Each argument names a .lua table and a .txt of questions.

local function refuse_global(_, name)
    error("the global " .. name .. " is used", 2)
end
setmetatable(_G, {__index = refuse_global, __newindex = refuse_global})

local function from_hex(hex)
    return (hex:gsub("..", function(pair) return string.char(tonumber(pair, 16)) end))
end

local function to_hex(text)
    return (text:gsub(".", function(c) return string.format("%02x", c:byte()) end))
end

local function spell(number)
    return number and string.format("%.0f", number) or "-"
end

local function sit(stem)
    local routes, ids, indexes, commands = dofile(stem .. ".lua"), {}, {}, {}

    local function map(word)
        return ids[tonumber(word) + 1]
    end

    local function portal_id(word)
        return word ~= "0" and tonumber(word) or nil
    end

    function commands.map(word)
        local id = word:sub(1, 1) == "n" and tonumber(word:sub(2)) or from_hex(word:sub(2))
        indexes[id] = #ids
        table.insert(ids, id)
    end

    function commands.base(base)
        routes.set_order_id_base(tonumber(base))
    end

    commands["close-portal"] = function(id, closed)
        routes.close_portal(tonumber(id), closed == "1")
    end

    commands["close-map"] = function(index, closed)
        routes.close_map(map(index), closed == "1")
    end

    function commands.settings()
        print(routes.model .. " " .. (routes.profile and to_hex(routes.profile) or "-"))
    end

    function commands.ask(from, to, via)
        from, to, via = map(from), map(to), portal_id(via)
        local portal, weight = routes.next_portal(from, to, via), routes.weight(from, to, via)
        local line = portal == nil and "-|" or string.format("%s,%s,%s,%d,%s|", spell(portal.id),
            spell(portal.x), spell(portal.y), indexes[portal.gotoMapId], spell(portal.orderId))
        for _, step in ipairs(routes.route(from, to, via)) do
            line = line .. spell(step.id) .. " "
        end
        print(line .. "|" .. (weight == nil and "-" or string.format("%.3f", weight)))
    end

    function commands.nearest(from, via, ...)
        local candidates = {}
        for i, word in ipairs({...}) do
            candidates[i] = map(word)
        end
        local id = routes.nearest(map(from), candidates, portal_id(via))
        print(id == nil and "-" or indexes[id])
    end

    local unpack = rawget(_G, "unpack") or table.unpack
    for line in io.lines(stem .. ".txt") do
        local words = {}
        for word in line:gmatch("%S+") do
            table.insert(words, word)
        end
        commands[words[1]](unpack(words, 2))
    end
end

for _, stem in ipairs({...}) do
    sit(stem)
end
