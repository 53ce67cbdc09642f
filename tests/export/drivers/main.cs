// Each argument names the namespace of a table and its driver, and a .txt of questions.
using System;
using System.IO;

static class Program
{
    static void Main(string[] stems)
    {
        using (var output = new StreamWriter(Console.OpenStandardOutput()) { NewLine = "\n" })
            foreach (string stem in stems)
                Type.GetType(stem + ".Driver").GetMethod("Sit")
                    .Invoke(null, new object[] { stem + ".txt", output });
    }
}
