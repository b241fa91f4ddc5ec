package judge.platform.store;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.pool.HikariPool;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import javax.sql.DataSource;
import judge.engine.files.TextFiles;
import judge.engine.model.JudgeFault;
import judge.engine.model.LanguageId;
import judge.engine.model.Points;
import judge.engine.model.Refusal;
import judge.engine.model.Verdict;
import judge.engine.sandbox.Folders;
import judge.engine.sandbox.PrivateFiles;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jdbi.v3.core.mapper.reflect.ConstructorMapper;
import org.jdbi.v3.core.statement.Query;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;
import org.sqlite.util.LibraryLoaderUtil;

/** A pool of connections to SQLite or PostgreSQL, with its schema up to date and its failures put into words. */
public final class Database implements AutoCloseable {
    private static final int WAIT_MILLIS = 10_000;
    private static final int ANSWER_SECONDS = 120;

    /** Less than this takes no hand-in of any size. */
    private static final long LEAST_FREE_BYTES = 1 << 20;

    private final String title;
    private final DataSource patientSource;
    private final boolean shared;
    private final HikariDataSource pool;
    private final Jdbi jdbi;
    private final Lock sqliteWriter = new ReentrantLock(true);
    private volatile boolean wasFull;

    /** The database is away or full, which says nothing about the work in hand. */
    public static final class Unavailable extends JudgeFault {
        public Unavailable(String message) {
            super(message);
        }

        public boolean isFull() {
            return getMessage().endsWith(DatabaseFaults.FULL);
        }
    }

    private Database(String title, boolean shared, DataSource source, DataSource patientSource, int connections) {
        this.title = title;
        this.patientSource = patientSource;
        this.shared = shared;
        HikariConfig config = new HikariConfig();
        config.setDataSource(source);
        config.setMaximumPoolSize(connections);
        config.setMinimumIdle(1);
        config.setIdleTimeout(30_000);
        config.setConnectionTimeout(WAIT_MILLIS / 2);
        config.setValidationTimeout(1000);
        if (shared) {
            // A machine that stalls in mid-transaction must not keep its locks from the others.
            config.setConnectionInitSql("set idle_in_transaction_session_timeout = " + WAIT_MILLIS);
        }
        try {
            pool = new HikariDataSource(config);
        } catch (HikariPool.PoolInitializationException e) {
            throw new Refusal("Cannot open " + title + ": " + DatabaseFaults.explain(e), e);
        }
        jdbi = Jdbi.create(pool)
                .registerColumnMapper(Points.class, (row, column, context) -> Points.of(row.getDouble(column)))
                .registerColumnMapper(
                        Verdict.class,
                        (row, column, context) ->
                                Verdict.named(row.getString(column)).orElse(null))
                .registerColumnMapper(LanguageId.class, (row, column, context) -> language(row.getString(column)));
    }

    public static LanguageId language(String code) {
        return LanguageId.named(code)
                .orElseThrow(() -> new JudgeFault(
                        "The database has work in " + code + ", which this judge lacks. Update the judge."));
    }

    public static Database sqlite(Path file, Folders folders) {
        return sqlite(file, folders, SQLiteConfig.JournalMode.WAL);
    }

    /** For a copy. Each commit is in the file itself, where a log's would be moved there at the close, which reports no failure. */
    static Database singleFile(Path file, Folders folders) {
        return sqlite(file, folders, SQLiteConfig.JournalMode.DELETE);
    }

    private static Database sqlite(Path file, Folders folders, SQLiteConfig.JournalMode journal) {
        useCachedLibrary(folders);
        SQLiteConfig settings = new SQLiteConfig();
        settings.setJournalMode(journal);
        settings.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
        // On macOS a plain sync leaves the data in the drive's cache.
        settings.enableFullSync(true);
        settings.setTransactionMode(SQLiteConfig.TransactionMode.IMMEDIATE);
        settings.setBusyTimeout(WAIT_MILLIS);
        settings.enforceForeignKeys(true);
        SQLiteDataSource source = new SQLiteDataSource(settings);
        source.setUrl("jdbc:sqlite:" + file.toUri());
        // Two commands that start at once must not both create the tables.
        synchronized (Database.class) {
            try (FileChannel lock = PrivateFiles.open(file.resolveSibling(file.getFileName() + ".lock"))) {
                lock.lock();
                if (!Files.exists(file)) {
                    PrivateFiles.open(file).close();
                }
                return new Database(file.toString(), false, source, source, 8).upToDate();
            } catch (IOException e) {
                throw new Refusal(
                        "Cannot open " + file + ": " + TextFiles.reason(e)
                                + ". Set JUDGE_HOME to a folder that you can write to.",
                        e);
            }
        }
    }

    public static Database postgres(PostgresAddress address, int connections) {
        DataSource usual = address.dataSource(ANSWER_SECONDS);
        return new Database(address.toString(), true, usual, address.dataSource(0), connections).upToDate();
    }

    /** Left to itself the driver unpacks its library to a temporary folder, where every kill leaves a copy. */
    private static void useCachedLibrary(Folders folders) {
        String name = LibraryLoaderUtil.getNativeLibName();
        try (InputStream in =
                SQLiteConfig.class.getResourceAsStream(LibraryLoaderUtil.getNativeLibResourcePath() + "/" + name)) {
            if (in != null) {
                Path library = folders.cached(name, in.readAllBytes());
                System.setProperty("org.sqlite.lib.path", String.valueOf(library.getParent()));
                System.setProperty("org.sqlite.lib.name", TextFiles.name(library));
            }
        } catch (IOException e) {
            throw new JudgeFault("Cannot read SQLite from the judge's own jar", e);
        }
    }

    private Database upToDate() {
        try {
            Schema.bringUpToDate(this);
            return this;
        } catch (RuntimeException e) {
            close();
            throw e instanceof Refusal
                    ? e
                    : new Refusal(String.valueOf((e instanceof JudgeFault ? e : unavailable(e)).getMessage()), e);
        }
    }

    /** Whether other machines can use it too. */
    public boolean isShared() {
        return shared;
    }

    public DataSource dataSource() {
        return pool;
    }

    /** Outside the pool, with no limit on how long a step may take. For migrations and copies. */
    DataSource patientSource() {
        return patientSource;
    }

    /** One transaction on such a connection. */
    <T> T patiently(Function<Handle, T> work) {
        try {
            return Jdbi.create(patientSource).inTransaction(work::apply);
        } catch (JdbiException e) {
            throw unavailable(e);
        }
    }

    /** In another encoding, PostgreSQL would refuse some names and sources long after the start. */
    public void requireUnicode() {
        String encoding = shared ? list(String.class, "show server_encoding").get(0) : "UTF8";
        if (!Set.of("UTF8", "SQL_ASCII").contains(encoding)) {
            throw new Refusal(
                    title + " is in " + encoding
                            + ", which cannot hold every name and source. Make another with: createdb --encoding=UTF8 --template=template0 --locale=C NAME."
                            + " To take its data along, run 'judge backup', and then 'judge migrate' with that folder as JUDGE_HOME.");
        }
    }

    /** Whether the last write found no room, or SQLite's disk has next to none. */
    public boolean isFull() {
        File folder = shared ? null : new File(title).getAbsoluteFile().getParentFile();
        return wasFull || (folder != null && folder.getTotalSpace() > 0 && folder.getUsableSpace() < LEAST_FREE_BYTES);
    }

    public <T> T read(Function<Handle, T> query) {
        try (Handle handle = jdbi.open()) {
            return query.apply(handle);
        } catch (JdbiException e) {
            throw unavailable(e);
        }
    }

    public interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    /** A query of one row, without the cost of Jdbi's layers. */
    public <T> T directly(String sql, RowReader<T> reader) {
        try (Connection connection = pool.getConnection();
                PreparedStatement query = connection.prepareStatement(sql);
                ResultSet row = query.executeQuery()) {
            row.next();
            return reader.read(row);
        } catch (SQLException e) {
            throw unavailable(e);
        }
    }

    /** One transaction, which is on the disk when this returns. */
    public <T> T write(Function<Handle, T> change) {
        // SQLite's writers would otherwise wait for each other by sleeping, in no order.
        if (!shared) {
            sqliteWriter.lock();
        }
        try {
            T result = read(handle -> handle.inTransaction(change::apply));
            wasFull = false;
            return result;
        } catch (Unavailable e) {
            wasFull = e.isFull();
            throw e;
        } finally {
            if (!shared) {
                sqliteWriter.unlock();
            }
        }
    }

    /** One statement with its arguments in order. Returns how many rows it changed. */
    public int execute(String sql, Object... arguments) {
        return write(handle -> handle.execute(sql, arguments));
    }

    /** The rows of a query, as records whose components are named after its columns. */
    public <T> List<T> list(Class<T> type, String sql, Object... arguments) {
        return read(handle -> list(handle, type, sql, arguments));
    }

    public <T> Optional<T> first(Class<T> type, String sql, Object... arguments) {
        return read(handle -> first(handle, type, sql, arguments));
    }

    /** The row of a query that always has one. */
    public <T> T one(Class<T> type, String sql, Object... arguments) {
        return list(type, sql, arguments).get(0);
    }

    public static <T> Optional<T> first(Handle handle, Class<T> type, String sql, Object... arguments) {
        return list(handle, type, sql, arguments).stream().findFirst();
    }

    public static <T> List<T> list(Handle handle, Class<T> type, String sql, Object... arguments) {
        Query query = handle.select(sql, arguments);
        return (type.isRecord() ? query.map(ConstructorMapper.of(type)) : query.mapTo(type)).list();
    }

    /** Runs an insert, and returns the new row's id. */
    public static long insert(Handle handle, String sql, @Nullable Object... arguments) {
        return handle.select(sql + " returning id", arguments).mapTo(Long.class).one();
    }

    Unavailable unavailable(Throwable failure) {
        return new Unavailable("Cannot use the database " + title + ": " + DatabaseFaults.explain(failure));
    }

    @Override
    public String toString() {
        return title;
    }

    @Override
    public void close() {
        pool.close();
    }
}
