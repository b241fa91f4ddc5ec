package judge.platform.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import judge.Fixtures;
import judge.engine.model.LanguageId;
import judge.engine.model.Refusal;
import org.junit.jupiter.api.Test;

class SqliteStoreTest extends QueueContract {
    private static final String NAME = (Fixtures.SANDBOX.canFork() ? "odd ?#% name" : "odd #% namé") + "/judge.db";

    @Override
    Database connect() {
        return Database.sqlite(folder.resolve(NAME), folders);
    }

    @Test
    void onlyItsOwnerCanReadIt() throws IOException {
        Fixtures.assumeUnix();
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(folder.resolve(NAME))))
                .isEqualTo("rw-------");
    }

    @Test
    void aNewServerTakesOverAKilledOnesJobsWithoutWaitingForTheirHeartbeats() {
        long id = submit(0, "AC");
        store.database()
                .execute(
                        "insert into scheduled_tasks (task_name, task_instance, execution_time, picked, last_heartbeat, version) values ('java', '1', 0, true, ?, 2)",
                        System.currentTimeMillis() + 86_400_000);
        worker(Set.of(LanguageId.JAVA), job -> {});
        Fixtures.eventually("it is judged", () -> verdict(id).equals("AC"));
    }

    @Test
    void aFileThatIsNoDatabaseIsLeftAlone() throws IOException {
        Path file = Files.writeString(folder.resolve("other.db"), "Notes ".repeat(200));
        assertThatThrownBy(() -> Database.sqlite(file, folders))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("damaged");
        assertThat(file).hasContent("Notes ".repeat(200));
    }
}
