package connectfour;

import dev.yomi.check.RefereeCheck;
import org.junit.jupiter.api.Test;

class RefereeTest {
  @Test
  void isSafeToPlay() {
    RefereeCheck.standard().verify(new ConnectFour(), new UctBot());
  }
}
