package judge.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import judge.Postgres;
import judge.model.Refusal;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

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
}
