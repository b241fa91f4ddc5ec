package judge.cli.machine;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import judge.cli.common.DatabaseOption;
import judge.cli.common.Exit;
import judge.cli.common.Home;
import judge.cli.common.Subcommand;
import judge.model.JudgeFault;
import judge.model.Refusal;
import judge.practice.Journal;
import judge.problem.TextFiles;
import judge.sandbox.Folders;
import judge.store.Store;
import judge.store.Transfer;
import org.apache.commons.io.FileUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        description =
                "Copy the database and the history to a new folder, also while a server runs. To restore, use that folder as JUDGE_HOME.",
        footer = {"%nExample:", "  judge backup /media/stick/judge-backup"})
public final class BackupCommand extends Subcommand {
    @Parameters(paramLabel = "DIR", description = "A folder that is new or empty.")
    String out = "";

    @Mixin
    DatabaseOption database;

    @Override
    public Integer call() {
        Home copy = new Home(io.path(out));
        if (Files.exists(copy.folder())
                && (!Files.isDirectory(copy.folder())
                        || !TextFiles.list(copy.folder()).isEmpty())) {
            throw new Refusal(out + " is not an empty folder, and has been left as it is. Name a new one.");
        }
        Store store = database.open(io, services);
        // Under another name until it is whole, so that a backup which was cut short cannot be taken for one.
        Path draft = copy.folder().resolve("unfinished");
        try {
            Transfer.backUp(store.database(), draft, services.sandbox().folders());
            // After the database: every submission which that says is in the journal then is.
            if (Files.exists(services.journal().file())) {
                Files.copy(services.journal().file(), new Journal(copy.folder()).file());
            }
            if (Files.isDirectory(services.home().problems())) {
                FileUtils.copyDirectory(
                        services.home().problems().toFile(), copy.problems().toFile());
            }
            Files.move(draft, copy.sqliteFile());
        } catch (IOException e) {
            throw new Refusal("Cannot write the backup in " + out + ": " + TextFiles.reason(e) + ".", e);
        } catch (JudgeFault e) {
            throw new Refusal(
                    "The backup in " + out + " could not be made; check the space there. " + e.getMessage(), e);
        } finally {
            Folders.delete(draft);
            Folders.delete(draft.resolveSibling("unfinished.lock"));
        }
        io.out()
                .line("Backed up " + store.database() + " to " + out
                        + ". To restore it, set JUDGE_HOME to that folder.");
        return Exit.DONE;
    }
}
