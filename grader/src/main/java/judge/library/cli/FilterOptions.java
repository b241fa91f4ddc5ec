package judge.library.cli;

import java.util.ArrayList;
import java.util.List;
import judge.engine.model.Refusal;
import judge.library.ProblemFilter;
import picocli.CommandLine.Option;

/** The options that narrow the problems, for a list or a draw. */
public final class FilterOptions {
    @Option(
            names = "--search",
            paramLabel = "WORDS",
            description = "Only problems with these words in their name, or with this number.")
    String search = "";

    @Option(names = "--tag", split = ",", paramLabel = "TAG", description = "Only those with all these tags.")
    List<String> tags = new ArrayList<>();

    @Option(
            names = "--difficulty",
            split = ",",
            paramLabel = "LEVEL",
            description = "Only easy, medium, hard or unrated ones.")
    List<String> difficulties = new ArrayList<>();

    @Option(
            names = "--collection",
            paramLabel = "NAME",
            description = "Only those of games, own, openleetcode or another collection.")
    String collection = "";

    @Option(names = "--solved", description = "Only those that you have solved.")
    boolean solved;

    @Option(names = "--unsolved", description = "Only those that you have not.")
    boolean unsolved;

    public ProblemFilter filter(List<String> moreWords) {
        if (solved && unsolved) {
            throw new Refusal("Give either --solved or --unsolved.");
        }
        String status = solved ? "solved" : unsolved ? "unsolved" : "";
        return new ProblemFilter(search + " " + String.join(" ", moreWords), tags, difficulties, collection, status);
    }
}
