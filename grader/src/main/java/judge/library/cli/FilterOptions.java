package judge.library.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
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
            description = "Only those of games, own, leetcode, openleetcode or another collection.")
    String collection = "";

    @Option(names = "--solved", description = "Only those that you have solved.")
    boolean solved;

    @Option(names = "--unsolved", description = "Only those that you have not.")
    boolean unsolved;

    @Option(names = "--tried", description = "Only those that you have tried and not solved.")
    boolean tried;

    @Option(names = "--due", description = "Only those that you failed or needed help with, and that are due again.")
    boolean due;

    @Option(
            names = "--list",
            paramLabel = "NAME",
            description = "Only those of neetcode-150 or blind-75, in its order.")
    String list = "";

    public ProblemFilter filter(List<String> moreWords) {
        if (Stream.of(solved, unsolved, tried, due).filter(given -> given).count() > 1) {
            throw new Refusal("Give only one of --solved, --unsolved, --tried and --due.");
        }
        String status = solved ? "solved" : unsolved ? "unsolved" : tried ? "tried" : due ? "due" : "";
        return new ProblemFilter(
                search + " " + String.join(" ", moreWords), tags, difficulties, collection, status, list);
    }
}
