package judge.authoring.cli;

import java.nio.file.Path;
import java.util.List;
import judge.authoring.Scaffold;
import judge.engine.model.Refusal;
import judge.engine.model.Signature;
import judge.platform.cli.Exit;
import judge.platform.cli.LanguageCodes;
import judge.platform.cli.Subcommand;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "new",
        description = "Start a problem's folder, or a family's.",
        footer = {
            "%nExamples:",
            "  judge problem new two-sum --signature 'int[] twoSum(int[] nums, int target)'",
            "  judge problem new two-or-three --game",
            "  judge problem new coin-games --family"
        })
public final class ProblemNewCommand extends Subcommand {
    @Parameters(paramLabel = "SLUG", description = "Its name, such as two-sum.")
    String slug = "";

    @Option(names = "--signature", paramLabel = "METHOD", description = "The method to write, as in Java.")
    @Nullable
    String signature;

    @Option(names = "--stdio", description = "A problem for whole programs, on standard input and output.")
    boolean stdio;

    @Option(
            names = "--game",
            description = "Also write a Game.java, with which the judge can check, explain and play the game.")
    boolean game;

    @Option(
            names = "--family",
            description = "Start a family, from which a different game can be drawn for each student.")
    boolean family;

    @Option(
            names = "--lang",
            paramLabel = "LANG",
            completionCandidates = LanguageCodes.class,
            description = "The reference's language: one of ${COMPLETION-CANDIDATES}. The default is java.")
    String language = "java";

    @Option(names = "--dir", paramLabel = "DIR", description = ProblemPlaces.DIR_HELP)
    @Nullable
    String dir;

    @Override
    public Integer call() {
        if (family) {
            return startFamily();
        }
        signature = signature == null && game && !stdio ? Scaffold.GAME_SIGNATURE : signature;
        if (stdio == (signature != null)) {
            throw new Refusal("Give either --signature 'int[] twoSum(int[] nums, int target)' or --stdio.");
        }
        Path folder = ProblemPlaces.destination(io, services, dir, slug);
        Path reference = Scaffold.write(
                folder,
                signature == null ? Signature.PROGRAM : Signature.parse(signature),
                services.judge().language(LanguageCodes.parse(language)),
                game);
        ProblemPlaces.remember(io, services, folder);
        io.out().line("Wrote " + folder + ". Fill in:");
        for (Path file : List.of(folder.resolve("statement.md"), reference, folder.resolve("inputs/main.json"))) {
            io.out().line("  " + folder.relativize(file));
        }
        if (game) {
            io.out().line("  Game.java");
        }
        ProblemPlaces.adviseIfUnlisted(io, services, folder);
        io.out().line("Then run: judge problem build " + slug);
        return Exit.DONE;
    }

    private int startFamily() {
        if (game || stdio || signature != null || !language.equals("java")) {
            throw new Refusal(
                    "--family goes with no other option but --dir. Its signature is in the family.json that it writes.");
        }
        Path folder = ProblemPlaces.destination(io, services, dir, slug);
        List<String> files = Scaffold.writeFamily(folder);
        ProblemPlaces.remember(io, services, folder);
        io.out().line("Wrote " + folder + ", a small family that works as it is. Make it yours in:");
        files.forEach(file -> io.out().line("  " + file));
        ProblemPlaces.adviseIfUnlisted(io, services, folder);
        io.out().line("Then run: judge problem verify " + slug);
        return Exit.DONE;
    }
}
