// Answers the questions of quiz.h.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Text;

namespace Waygate
{
    static class Driver
    {
        static readonly List<MapId> ids = new List<MapId>();

        static MapId Map(string word) => ids[int.Parse(word)];

        static long? Via(string word) => word != "0" ? long.Parse(word) : default(long?);

        static string OrDash(object value) => value?.ToString() ?? "-";

        static MapId ReadId(char kind, string text)
        {
            if (kind == 'n')
                return (long)(MapId)long.Parse(text); // there and back, to try both conversions
            return Encoding.UTF8.GetString(Enumerable.Range(0, text.Length / 2)
                .Select(i => Convert.ToByte(text.Substring(2 * i, 2), 16)).ToArray());
        }

        static string ToHex(string text) =>
            text == null ? "-"
            : string.Concat(Encoding.UTF8.GetBytes(text).Select(b => b.ToString("x2")));

        static string Ask(MapId from, MapId to, long? via)
        {
            Portal p = Routes.NextPortal(from, to, via);
            string portal = p == null ? "-"
                : $"{p.Id},{OrDash(p.X)},{OrDash(p.Y)},{ids.IndexOf(p.GotoMapId)},{p.OrderId}";
            string steps = string.Concat(Routes.Route(from, to, via).Select(step => step.Id + " "));
            string weight =
                Routes.Weight(from, to, via)?.ToString("F3", CultureInfo.InvariantCulture);
            return $"{portal}|{steps}|{OrDash(weight)}";
        }

        static string Nearest(string[] words)
        {
            MapId? id = Routes.Nearest(Map(words[1]), words.Skip(3).Select(Map), Via(words[2]));
            return id.HasValue ? ids.IndexOf(id.Value).ToString() : "-";
        }

        public static void Sit(string path, TextWriter output)
        {
            foreach (string[] words in File.ReadLines(path).Select(line => line.Split(' ')))
            {
                if (words[0] == "map")
                    ids.Add(ReadId(words[1][0], words[1].Substring(1)));
                else if (words[0] == "base")
                    Routes.OrderIdBase = long.Parse(words[1]);
                else if (words[0] == "close-portal")
                    Routes.ClosePortal(long.Parse(words[1]), words[2] == "1");
                else if (words[0] == "close-map")
                    Routes.CloseMap(Map(words[1]), words[2] == "1");
                else if (words[0] == "settings")
                    output.WriteLine(Routes.Model + " " + ToHex(Routes.Profile));
                else if (words[0] == "ask")
                    output.WriteLine(Ask(Map(words[1]), Map(words[2]), Via(words[3])));
                else
                    output.WriteLine(Nearest(words));
            }
        }
    }
}
