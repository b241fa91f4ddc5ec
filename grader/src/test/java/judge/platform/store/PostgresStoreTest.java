package judge.platform.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import judge.Postgres;
import judge.engine.model.Refusal;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class PostgresStoreTest extends QueueContract {
    @AutoClose
    private static Postgres postgres;

    private String address;

    @BeforeAll
    static void startPostgres() throws Exception {
        postgres = new Postgres();
    }

    @Override
    Database connect() throws Exception {
        address = address != null ? address : postgres.newDatabase();
        return Postgres.open(address);
    }

    @Test
    void aSqliteDatabaseMovesHereWhole() throws Exception {
        fill();
        Transfer.backUp(store.database(), folder.resolve("judge.db"), folders);
        Database target = closing(Postgres.open(postgres.newDatabase()));
        assertThat(Transfer.copy(closing(Database.sqlite(folder.resolve("judge.db"), folders)), target))
                .isEqualTo(2);
        assertHoldsTheSame(target);
    }

    @Test
    void thePasswordIsInNoMessage() {
        String withPassword = address.replace("judge@", "judge:hunter2@");
        assertThatThrownBy(() -> PostgresAddress.parse(withPassword, false, Map.of()))
                .hasMessageContaining("JUDGE_DATABASE_PASSWORD")
                .hasMessageNotContaining("hunter2");
        assertThatThrownBy(() -> PostgresAddress.parse(address + "?password=hunter2", false, Map.of()))
                .hasMessageNotContaining("hunter2");
        assertThatThrownBy(() -> Database.postgres(PostgresAddress.parse(withPassword, true, Map.of()), 1))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("password authentication failed")
                .hasMessageNotContaining("hunter2");
        closing(Database.postgres(
                PostgresAddress.parse(
                        address.replace("judge@", "judge:" + Postgres.PASSWORD.replace(" ", "%20") + "@"),
                        true,
                        Map.of()),
                1));
    }

    @Test
    void aDatabaseThatWillNotDoIsRefusedAtTheStartWithTheWayOut() throws Exception {
        Database latin = closing(Postgres.open(postgres.newDatabase("encoding 'LATIN1' template template0")));
        assertThatThrownBy(latin::requireUnicode).hasMessageContainingAll("LATIN1", "createdb --encoding=UTF8");
        store.database().execute("create role guest login password '" + Postgres.PASSWORD + "'");
        assertThatThrownBy(() -> Postgres.open(postgres.newDatabase().replace("judge@", "guest@")))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("GRANT ALL ON SCHEMA public");
        assertThatThrownBy(() -> Postgres.open(address.replace("judge@", "guest@")))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("belong to another role");
        assertThatThrownBy(() -> Postgres.open(address + "?sslmode=verify-full"))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("Set ssl = on");
    }

    @Test
    void aCopyMayTakeAnyTimeOverOneStep() {
        String limit = "show idle_in_transaction_session_timeout";
        assertThat(store.database().list(String.class, limit)).containsExactly("10s");
        assertThat(store.database().<List<String>>patiently(handle -> Database.list(handle, String.class, limit)))
                .containsExactly("0");
    }

    @Test
    void aMoveThatWaitsForALockFinishes() throws Exception {
        fill();
        Database target = closing(Postgres.open(postgres.newDatabase()));
        var moved = target.patiently(handle -> {
            handle.execute("lock table draft");
            var moving = CompletableFuture.supplyAsync(() -> Transfer.copy(store.database(), target));
            handle.execute("select pg_sleep(12)");
            return moving;
        });
        assertThat(moved.get()).isEqualTo(2);
    }
}
