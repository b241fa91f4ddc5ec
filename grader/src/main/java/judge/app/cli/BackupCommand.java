package judge.app.cli;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import judge.app.backup.Backup;
import judge.engine.files.TextFiles;
import judge.engine.model.Notation;
import judge.engine.sandbox.Folders;
import judge.platform.cli.DatabaseOption;
import judge.platform.cli.Exit;
import judge.platform.cli.Home;
import judge.platform.cli.Subcommand;
import judge.platform.cli.Terminal;
import judge.platform.store.Store;
import judge.platform.store.Transfer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        description =
                "Copy all that you have made to a new folder, also while a server runs. To restore, use that folder as JUDGE_HOME.",
        footer = {"%nExample:", "  judge backup /media/stick/judge-backup"})
public final class BackupCommand extends Subcommand {
    private static final int NAMED_PROBLEMS = 8;

    @Parameters(paramLabel = "DIR", description = "A folder that is new or empty.")
    String out = "";

    @Mixin
    DatabaseOption database;

    @Override
    public Integer call() {
        Home home = services.home();
        Store store = database.openToCopy(io, services);
        Folders folders = services.sandbox().folders();
        Backup backup = new Backup(store, home.folder(), services.catalog(), home.problemPlaces(), folders);
        Backup.Contents contents = backup.writeTo(io.path(out), services.clock().instant());
        Transfer.Contents counts = contents.database();
        io.out().line("Backed up to " + out + ", and read back. It holds:");
        List<String> held = List.of(
                Notation.count(counts.accounts(), "account"),
                Notation.count(counts.contests(), "contest"),
                Notation.count(counts.assignments(), "assignment"),
                Notation.count(counts.handIns(), "hand-in"),
                Notation.count(counts.submissions(), "submission"));
        io.out().field("Database", String.join(", ", held));
        io.out().field("Files", contents.files().isEmpty() ? "none" : String.join(", ", contents.files()));
        io.out().field("Problems", contents.problems().isEmpty() ? "none of your own" : byPlace(contents.problems()));
        contents.missing()
                .forEach(
                        place -> io.out()
                                .line(
                                        Terminal.Ink.YELLOW,
                                        "Not in it: " + place
                                                + ", which had problems and is not there now. If it is on a disk that is away, attach that and back up again."));
        io.out()
                .line(
                        Backup.INDEX
                                + " there has the whole list. To restore it, set JUDGE_HOME to that folder, or to a copy of it.");
        return Exit.DONE;
    }

    private static String byPlace(List<Backup.Copied> problems) {
        Map<String, List<String>> places = new LinkedHashMap<>();
        for (Backup.Copied problem : problems) {
            String keptIn = problem.folder().startsWith(Backup.UNLISTED) ? ", kept in " + Backup.UNLISTED : "";
            places.computeIfAbsent(Path.of(problem.from()).getParent() + keptIn, unused -> new ArrayList<>())
                    .add(TextFiles.name(Path.of(problem.folder())));
        }
        return places.entrySet().stream()
                .map(place -> (place.getValue().size() > NAMED_PROBLEMS
                                ? Notation.count(place.getValue().size(), "problem")
                                : String.join(", ", place.getValue()))
                        + " from " + place.getKey())
                .collect(joining("\n"));
    }
}
