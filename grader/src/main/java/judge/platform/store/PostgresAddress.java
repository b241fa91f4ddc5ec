package judge.platform.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.sql.DataSource;
import judge.engine.model.Refusal;
import org.postgresql.ds.PGSimpleDataSource;

/** Where a PostgreSQL database is. Its password is kept apart, so that no message or file can hold it. */
public final class PostgresAddress {
    public static final String VARIABLE = "JUDGE_DATABASE";
    public static final List<String> PASSWORD_VARIABLES = List.of("JUDGE_DATABASE_PASSWORD", "PGPASSWORD");

    private static final Pattern FORM =
            Pattern.compile("postgres(?:ql)?://(?:([^:@/]+)(?::(.*))?@)?([^@/?\\s]+/[^@/?\\s]+(?:\\?\\S*)?)");

    private final String user;
    private final String location;
    private final String password;

    private PostgresAddress(String user, String location, String password) {
        this.user = user;
        this.location = location;
        this.password = password;
    }

    /** Other users of a machine can read a command line, so only a {@code secret} text may have the password in it. */
    public static PostgresAddress parse(String text, boolean secret, Map<String, String> environment) {
        Matcher parts = FORM.matcher(text.strip());
        if (!parts.matches()) {
            throw new Refusal("The database's address must be written postgresql://USER@HOST:PORT/NAME.");
        }
        if ((parts.group(2) != null && !secret)
                || parts.group(3).toLowerCase(Locale.ROOT).contains("password=")) {
            throw new Refusal("Leave the password out of the database's address, where others could read it. Put it in "
                    + PASSWORD_VARIABLES.get(0) + " or in ~/.pgpass.");
        }
        String password = parts.group(2) != null
                ? decoded(parts.group(2))
                : PASSWORD_VARIABLES.stream()
                        .map(environment::get)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse("");
        return new PostgresAddress(Objects.requireNonNullElse(parts.group(1), ""), parts.group(3), password);
    }

    private static String decoded(String text) {
        return URLDecoder.decode(text.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), UTF_8);
    }

    /** {@code answerSeconds} is how long a statement may take; 0 for any time. */
    DataSource dataSource(int answerSeconds) {
        PGSimpleDataSource source = new PGSimpleDataSource();
        source.setApplicationName("judge");
        source.setConnectTimeout(5);
        source.setSocketTimeout(answerSeconds);
        source.setTcpKeepAlive(true);
        try {
            source.setUrl("jdbc:postgresql://" + location);
        } catch (IllegalArgumentException e) {
            throw new Refusal(this + " is not an address that PostgreSQL understands. Check its port.", e);
        }
        if (!user.isEmpty()) {
            source.setUser(decoded(user));
        }
        if (!password.isEmpty()) {
            source.setPassword(password);
        }
        return source;
    }

    @Override
    public String toString() {
        return "postgresql://" + (user.isEmpty() ? "" : user + "@") + location;
    }
}
