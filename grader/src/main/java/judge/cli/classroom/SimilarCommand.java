package judge.cli.classroom;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.classroom.Likeness;
import judge.classroom.lms.Archive;
import judge.classroom.similarity.Fingerprint;
import judge.classroom.similarity.Similarity;
import judge.cli.common.Exit;
import judge.cli.common.Subcommand;
import judge.cli.common.Terminal;
import judge.model.Refusal;
import judge.problem.JsonText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Rank the pairs of entries in a folder by how alike their code is.",
        footer = {"%nExample:", "  judge similar class/"})
public final class SimilarCommand extends Subcommand {
    @Parameters(paramLabel = "DIR", description = "A folder or zip with a file or a folder for each entry.")
    String folder = "";

    @Option(
            names = "--min",
            paramLabel = "NUMBER",
            description = "The least similarity to list, from 0 for every pair to 1. The default is 0.7.")
    double least = Similarity.NOTABLE;

    @Option(
            names = "--show",
            paramLabel = "COUNT",
            description = "How many pairs to show side by side. The default is 3.")
    int shown = 3;

    @Option(names = "--json", description = "Print one JSON document.")
    boolean json;

    @Override
    public Integer call() {
        if (!(least >= 0 && least <= 1) || shown < 0) {
            throw new Refusal("--min must be from 0 to 1, and --show cannot be negative.");
        }
        Likeness likeness;
        try (Archive archive = Archive.open(io.path(folder))) {
            likeness = Likeness.of(
                    Likeness.entriesOf(
                            archive, name -> io.notice("Left out " + name + ", which has no readable source.")),
                    services.catalog().all(),
                    least);
        }
        if (json) {
            io.out().line(JsonText.of(new Printed(pairs(likeness.pairs()), pairs(likeness.shipped()))));
            return Exit.DONE;
        }
        Stream.concat(likeness.pairs().stream(), likeness.shipped().stream())
                .forEach(match -> io.out()
                        .add(Terminal.Ink.BOLD, Terminal.rightAligned(Math.round(100 * match.similarity()) + "%", 4))
                        .line("  " + match.first().name() + "  "
                                + match.second().name()));
        likeness.pairs().stream().limit(shown).forEach(this::sideBySide);
        io.out()
                .line(
                        Terminal.Ink.DIM,
                        likeness.pairs().isEmpty()
                                ? "No pair of entries is that alike."
                                : "\nLines marked = are in both. Likeness is a reason to read the two, not proof of copying.");
        return Exit.DONE;
    }

    record Printed(List<Pair> pairs, List<Pair> shipped) {}

    record Pair(String a, String b, double similarity) {}

    private static List<Pair> pairs(List<Similarity.Match> matches) {
        return matches.stream()
                .map(match -> new Pair(match.first().name(), match.second().name(), match.similarity()))
                .toList();
    }

    private void sideBySide(Similarity.Match match) {
        List<String> left = column(match, match.first());
        List<String> right = column(match, match.second());
        io.out().line();
        for (int i = 0; i < Math.max(left.size(), right.size()); i++) {
            io.out()
                    .line(
                            i == 0 ? Terminal.Ink.BOLD : Terminal.Ink.PLAIN,
                            (Terminal.padded(i < left.size() ? left.get(i) : "", 60)
                                            + (i < right.size() ? right.get(i) : ""))
                                    .stripTrailing());
        }
    }

    private static List<String> column(Similarity.Match match, Fingerprint side) {
        Set<Integer> shared = match.sharedLines(side);
        List<String> lines = side.text().replace("\t", "    ").lines().limit(60).toList();
        return Stream.concat(
                        Stream.of(side.name()),
                        IntStream.range(0, lines.size())
                                .mapToObj(i -> (shared.contains(i + 1) ? "= " : "  ") + lines.get(i)))
                .map(line -> line.length() > 58 ? line.substring(0, 55) + "..." : line)
                .toList();
    }
}
