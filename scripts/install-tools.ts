// Installs the real tools once, so that test runs that start side by side do not each try to.
import {
  installMoto,
  installNeovim,
  installNode,
  installPreCommit,
  installProgram,
  installProvider,
  PINNED_NODES,
  PINNED_PROVIDERS,
} from "./toolchain/install.js";

for (const name of ["terraform", "opentofu", "terragrunt"] as const) installProgram(name);
for (const [name, version] of Object.entries(PINNED_PROVIDERS)) installProvider(name, version);
installMoto();
for (const version of PINNED_NODES) installNode(version);
installNeovim();
installPreCommit();
