package judge.platform.cli;

import picocli.CommandLine.Option;

/** The option that every command has, and the descriptions that several share. */
public final class Help {
    public static final String PROBLEM = "A slug, a title, a LeetCode number or lintcode-NUMBER.";
    public static final String INPUT = "As the sites show it: '[1,5,2]', 'nums = [1,5,2]', '10, 11' or a JSON object.";
    public static final String AGAINST = "An earlier year's work to compare the code with. May be repeated.";
    public static final String NO_SANDBOX =
            "Run other people's code even where it cannot be confined, with your own rights.";

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean asked;
}
