package judge.platform.store;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A driver's failure in plain words, with the way out. */
final class DatabaseFaults {
    static final String FULL =
            "its disk is full or failing, so nothing new can be stored. Free some space and try again.";

    static final String NO_RIGHTS =
            "the role has no right to make tables in its schema. As the database's owner, run: GRANT ALL ON SCHEMA public TO that role.";

    private static final String AUTHORITY =
            "Name the certificate of the server's authority by adding &sslrootcert=FILE to the address;"
                    + " for a public authority, add &sslfactory=org.postgresql.ssl.DefaultJavaSSLFactory instead.";

    /** What the driver says, and what the user is told. The first that matches counts. */
    private static final List<Map.Entry<String, String>> KNOWN = List.of(
            Map.entry("SQLITE_FULL|SQLITE_IOERR|No space left|Disk quota", FULL),
            Map.entry(
                    "SQLITE_NOTADB|SQLITE_CORRUPT",
                    "the file is damaged, or is not a database. Put a backup in its place, or set JUDGE_HOME to another folder."),
            Map.entry(
                    "server does not support SSL",
                    "the address asks for TLS, which that PostgreSQL has turned off. Set ssl = on there, or on a network that you trust leave sslmode out."),
            Map.entry(
                    "Could not open SSL root certificate",
                    "sslmode asks to check the server's certificate, and there is nothing to check it against. "
                            + AUTHORITY),
            Map.entry(
                    "PKIX|Loading the SSL root certificate",
                    "the server's certificate is not from the authority that this machine expects, or has run out. "
                            + AUTHORITY),
            Map.entry(
                    "could not be verified by hostnameverifier",
                    "the server's certificate is made out to another name. Write that name in the address."),
            Map.entry("permission denied for schema|no schema has been selected", NO_RIGHTS),
            Map.entry(
                    "permission denied for (table|sequence|relation)|must be owner of",
                    "its tables belong to another role. Use that role, or as an administrator run: REASSIGN OWNED BY that role TO this one."));

    private DatabaseFaults() {}

    /** From the driver's own words only: the layers above it quote the statement's arguments, which are users' data. */
    static String explain(Throwable failure) {
        List<String> said = new ArrayList<>();
        for (Throwable next = failure; next != null; next = next.getCause()) {
            // A rollback that fails after it would otherwise hide a full disk.
            Stream.concat(Stream.of(next.getSuppressed()), Stream.of(next))
                    .filter(SQLException.class::isInstance)
                    .forEach(cause -> said.add(String.valueOf(cause.getMessage())
                            .lines()
                            .findFirst()
                            .orElse("")));
        }
        for (Map.Entry<String, String> known : KNOWN) {
            if (said.stream().anyMatch(Pattern.compile(known.getKey()).asPredicate())) {
                return known.getValue();
            }
        }
        String last = said.isEmpty() ? "it did not answer. Try again" : said.get(said.size() - 1);
        return last.replaceAll("\\.?$", "")
                + (last.contains("password")
                        ? ". Put the password in " + PostgresAddress.PASSWORD_VARIABLES.get(0) + "."
                        : ".");
    }
}
