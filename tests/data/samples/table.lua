local Items = {1.50} --[[ {not} ]] local MapConfig = {
[7] = {mapid = 7, name = 'Town', jumpmap = {{12, 30, 8}; {40, 2, 9, "x"}}}, -- town
[8] = {["mapid"] = "8", bgm = 0x2, jumpmap = {[1] = {[1] = 5, [2] = 6, [3] = 7}}},
[9] = {name = [[盐洞]], jumpmap = {{1.5, 1, 7},}}
} return MapConfig
