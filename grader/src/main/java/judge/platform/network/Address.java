package judge.platform.network;

/**
 * Where others reach the judge.
 *
 * @param doubtedFingerprint that of the certificate there, if a browser will warn of it; else empty
 */
public record Address(String url, String doubtedFingerprint) {
    /** Eight bytes, which are too many to forge and few enough to compare. */
    private static final int SHOWN = 23;

    /** What the browser will ask, in one line; empty if it asks nothing. */
    public String advice() {
        return doubtedFingerprint.isEmpty()
                ? ""
                : "The browser will warn that it does not know this certificate: choose Advanced, and go on. Its SHA-256 starts "
                        + doubtedFingerprint.substring(0, SHOWN) + ".";
    }
}
