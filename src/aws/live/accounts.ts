import { announce } from "../../base/activity.js";
import { entryOf } from "../../base/collections.js";
import { InputError, messageOf } from "../../base/errors.js";
import { escapeControls } from "../../base/quote.js";
import type { Denial, Identity, Question } from "../../rehearsal/facts.js";
import { accountOfLastRole, type Login, loginOf } from "../login.js";
import type { AccountOptions, AccountSource } from "../model.js";
import { type AnyFact, failed, splitKey } from "../questions.js";
import { ANSWERS } from "./answers.js";
import { attempt, CallFailure, NoCredentials, ReadFailure, RoleDenied, UnknownLogin } from "./failure.js";
import { Gateway } from "./gateway.js";
import { setUp } from "./setup.js";
import { type SignInChain, SignIns } from "./sign-ins.js";

const HOW_TO_SIGN_IN =
  "Sign in as you would for Terraform (AWS_PROFILE, `aws sso login`, or keys in the environment), or leave out --live.";
const HOW_TO_REACH = "Check the network, the proxy, the CA bundle and any endpoint that is set, or leave out --live.";

/** Answers questions with read-only calls to AWS. */
export class LiveAccounts implements AccountSource {
  readonly #gateway: Gateway;
  readonly #signIns: SignIns;
  readonly #cwd: string;
  #heard = false;
  #unheard: string | undefined;
  #done = 0;
  #total = 0;

  constructor(private readonly options: AccountOptions) {
    // The SDK would warn on standard error that its later releases need a later Node.
    process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= "true";
    this.#gateway = new Gateway(options.callTimeout, options.signal);
    this.#cwd = options.cwd ?? process.cwd();
    this.#signIns = new SignIns(this.#gateway, this.#cwd);
  }

  get silence(): string | undefined {
    return this.#heard ? undefined : this.#unheard;
  }

  async identify(logins: readonly Login[]): Promise<readonly Identity[]> {
    const tried = await Promise.all(logins.map(async (login) => [login, await this.#signIns.connect(login)] as const));
    this.#requireAccess(tried.map(([, chain]) => chain));
    return Promise.all(
      tried.map(async ([login, { reached, failure }]) => ({
        starter: reached[0]?.arn,
        account: accountOfLastRole(login) ?? reached[0]?.account,
        region: await this.#regionOf(login),
        failure: failure?.message,
        denied: denialIn({ reached, failure }),
        runsAs: login.profile || login.keys || login.webIdentity ? undefined : reached[0]?.arn,
      })),
    );
  }

  async answer(questions: readonly Question[]): Promise<readonly AnyFact[]> {
    this.#total += questions.length;
    const chains = new Map<Question["through"], Promise<SignInChain>>();
    const chainOf = ({ through, before }: Question): Promise<SignInChain> =>
      entryOf(chains, through, () => this.#signIns.connect(loginOf(through, before)));
    // All sign in first, so that which identities a read may fall back on does not depend on timing.
    this.#requireAccess(await Promise.all(questions.map(chainOf)));
    const alike = new Map<string, number>();
    for (const question of questions) alike.set(kindOf(question), (alike.get(kindOf(question)) ?? 0) + 1);
    return Promise.all(
      questions.map(async (question) => {
        const fact = await this.#answerOne(question, await chainOf(question), alike.get(kindOf(question)) ?? 1);
        if (fact.state !== "unknown") this.#heard = true;
        this.options.onProgress?.({ done: ++this.#done, total: this.#total, calls: this.#gateway.calls });
        announce("Asking AWS", this.#done, this.#total);
        return fact;
      }),
    );
  }

  close(): void {
    this.#gateway.close();
  }

  /** A run that cannot sign in at all would check nothing, and look like one that found nothing. */
  #requireAccess(chains: readonly SignInChain[]): void {
    const failure = chains.map((chain) => chain.failure).find((cause) => cause && !(cause instanceof UnknownLogin));
    if (!failure || this.#signIns.accounts.length > 0) return;
    if (failure instanceof NoCredentials)
      throw new InputError(`--live found no AWS credentials: ${failure.message}`, HOW_TO_SIGN_IN);
    if (failure instanceof CallFailure && failure.isUnheard)
      throw new InputError(`--live cannot reach AWS: ${failure.message}`, HOW_TO_REACH);
    throw new InputError(`--live could not sign in to AWS: ${failure.message}`, HOW_TO_SIGN_IN);
  }

  async #regionOf(login: Login): Promise<string | undefined> {
    if (login.unknownRegion) return undefined;
    if (login.region) return login.region;
    const setup = await attempt(setUp(login, this.#cwd));
    return setup instanceof ReadFailure ? undefined : setup.region;
  }

  async #answerOne({ topic, account, region, key }: Question, chain: SignInChain, alike: number): Promise<AnyFact> {
    try {
      return await ANSWERS[topic]({ key, alike, target: { account, region, chain }, signIns: this.#signIns });
    } catch (error) {
      this.options.signal?.throwIfAborted();
      if (error instanceof CallFailure && error.isUnheard) this.#unheard ??= error.message;
      if (error instanceof CallFailure && error.trouble === "expired")
        throw new InputError(`the AWS credentials expired during the run: ${error.message}`, HOW_TO_SIGN_IN);
      if (error instanceof ReadFailure) return failed(error.message);
      return failed(`AWS's answer was not understood (${escapeControls(messageOf(error))})`);
    }
  }
}

function denialIn({ reached, failure }: SignInChain): Denial | undefined {
  const from = reached.at(-1)?.arn;
  return failure instanceof RoleDenied && from !== undefined ? { from, role: failure.role } : undefined;
}

/** Questions of one kind could be answered by one listing. */
function kindOf({ topic, account, region, key }: Question): string {
  return `${topic} ${account} ${region} ${splitKey(key)[0]}`;
}
