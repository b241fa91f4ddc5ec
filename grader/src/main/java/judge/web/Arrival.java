package judge.web;

import io.javalin.http.Context;
import java.net.InetSocketAddress;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;

/** How a request reached the server: from which address, by which name, encrypted or not, and whether through a proxy. */
record Arrival(Context http, Exposure exposure) {
    String host() {
        return Objects.requireNonNullElse(http.header("Host"), "");
    }

    InetSocketAddress peer() {
        return new InetSocketAddress(http.req().getRemoteAddr(), http.req().getRemotePort());
    }

    InetSocketAddress server() {
        return new InetSocketAddress(http.req().getLocalAddr(), http.req().getLocalPort());
    }

    /** Plain HTTP is for this machine alone, wherever there is a certificate. */
    boolean mustEncrypt() {
        return exposure.certificate() != null
                && !http.req().isSecure()
                && !peer().getAddress().isLoopbackAddress();
    }

    boolean isForwarded() {
        return http.header("X-Forwarded-For") != null || http.header("Forwarded") != null;
    }

    /** Anyone can write the header. It counts where a proxy is expected, and then only its last address, which the proxy added. */
    String visitorsAddress() {
        boolean isProxy = peer().getAddress().isLoopbackAddress()
                ? !exposure.shown().isEmpty()
                : exposure.certificate() == null && !exposure.proxies().isEmpty();
        String forwarded = String.join(",", Collections.list(http.req().getHeaders("X-Forwarded-For")));
        return isProxy && !forwarded.isBlank()
                ? forwarded.substring(forwarded.lastIndexOf(',') + 1).strip()
                : http.ip();
    }

    /** Whether the visitor's browser speaks HTTPS, to the judge or to its proxy. */
    boolean isEncrypted() {
        return http.req().isSecure()
                || "https".equals(http.header("X-Forwarded-Proto"))
                || Objects.requireNonNullElse(http.header("Origin"), "").startsWith("https://")
                || exposure.proxies().stream()
                        .anyMatch(proxy -> proxy.startsWith("https://")
                                && (Exposure.isLoopback(host())
                                        ? isForwarded()
                                        : Exposure.hostOf(proxy).equals(Exposure.hostOf(host()))));
    }

    /** A proxy may drop the port from {@code Host}, or put the judge's own address there. */
    boolean isFromOwnPage() {
        String origin = http.header("Origin");
        if (origin == null) {
            return true;
        }
        String site = origin.toLowerCase(Locale.ROOT);
        String host = host().toLowerCase(Locale.ROOT);
        return exposure.proxies().contains(site)
                || site.matches(
                        "https?://" + Pattern.quote(host) + (exposure.names().contains(host) ? "(:\\d+)?" : ""));
    }

    /** Where others reach the judge. Unless a proxy's address was given, the name that this request came by is the surest. */
    List<Address> addresses() {
        if (!exposure.proxies().isEmpty() || !exposure.names().contains(Exposure.hostOf(host()))) {
            return exposure.networkAddresses(http.req().getLocalPort());
        }
        return List.of(
                "https".equals(http.header("X-Forwarded-Proto"))
                        ? new Address("https://" + host(), "")
                        : exposure.direct(host(), false));
    }
}
