import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { Chain, MINIMUM } from "../../chain/local.js";
import { desktop } from "../player.js";
import { startServer } from "../server.js";
import { SITE } from "../site.js";
import { Gambler } from "./gambler.js";

const FEE = (2n * MINIMUM * 3n) / 100n;
const WIN = [MINIMUM - FEE, -MINIMUM, FEE];
const SEND = "eth_sendTransaction";

test("two pages play for stakes, with a server that is honest and one that is not", async (t) => {
  const chain = await Chain.start();
  t.after(() => chain.stop());
  let mining = true;
  const miner = setInterval(() => mining && chain.call("evm_mine").catch(() => {}), 400);
  t.after(() => clearInterval(miner));
  const pin = { confirmations: 3, join_seconds: 540, relay_seconds: 20 };
  const server = await startServer(["--web", SITE, ...chain.serverOptions(pin)]);
  t.after(server.stop);
  const page = `http://${server.address}/arena/play/`;
  const ann = await Gambler.arrive(t, chain, chain.accounts[0], `${page}?stakes`);
  const bob = await Gambler.arrive(t, chain, chain.accounts[1], `${page}?stakes`);
  const both = (act) => Promise.all([ann, bob].map(act));
  const fees = async () => BigInt(await chain.read("credit", [chain.accounts[9]]));
  const worths = async () => [...(await both((it) => it.worth())), await fees()];
  const openings = (player) => player.said.filter((it) => it.type === "reveal");

  let [next, broken] = ["go", false];
  /** One match, up to both commitments. `play` takes it from there, and `gains` must follow. */
  const match = async (name, signs, gains, play) => {
    assert(!broken, "each match starts where the last one ended");
    broken = true;
    await t.test(name, async () => {
      const before = await worths();
      await both(async (player, seat) => {
        player.prompts();
        player.said = [];
        await player.choose(next);
        await player.view((it) => it.bout?.phase === "choosing" && it.bout.ready);
        await player.choose(signs[seat]);
        await player.stage("unpaid");
      });
      await play();
      assert.deepEqual(
        (await worths()).map((it, nth) => it - before[nth]),
        gains,
      );
      [next, broken] = ["again", false];
    });
  };

  await both(async (player) => {
    await player.view((it) => it.line === "Online");
    assert.deepEqual(player.asked, []);
    await player.choose("go");
    await player.view(
      (it) =>
        it.address === player.account.toLowerCase() && it.line === "Online" && it.stakes.credit,
    );
    const [switching, adding] = ["wallet_switchEthereumChain", "wallet_addEthereumChain"];
    assert.deepEqual(player.prompts(), [
      "eth_requestAccounts",
      switching,
      adding,
      switching,
      "personal_sign",
    ]);
  });

  await match("a win, with one prompt each", ["paper", "rock"], WIN, async () => {
    await both((it) => it.choose("pay"));
    assert.deepEqual(await both((it) => it.result()), ["won", "lost"]);
    assert.deepEqual(await both((it) => it.prompts()), [[SEND], [SEND]]);
    await ann.choose("withdraw");
    await ann.view((it) => it.stakes.credit === "0");
    assert.equal(BigInt(await chain.call("eth_getBalance", chain.contract, "latest")), FEE);

    const program = desktop(t);
    writeFileSync(
      program.path("receipt.json"),
      await ann.stored("replays/arena/000001-online.json"),
    );
    const receipt = JSON.parse(program.run("replay receipt.json"));
    const { from } = await chain.call("eth_getTransactionByHash", receipt.transaction);
    assert.deepEqual(
      [receipt.verified, receipt.openings.map((it) => it.move), from],
      [true, ["paper", "rock"], chain.accounts[8].toLowerCase()],
    );
  });

  await match("a draw, with a reload after paying", ["rock", "rock"], [0n, 0n, 0n], async () => {
    await ann.choose("pay");
    await ann.stage("alone");
    const warned = ann.page.waitForEvent("dialog").then((it) => it.accept().then(() => it.type()));
    await ann.open(page);
    assert.equal(await warned, "beforeunload");
    await bob.choose("pay");
    assert.deepEqual(await both((it) => it.result()), ["draw", "draw"]);
    assert.deepEqual(await both((it) => it.prompts()), [[SEND], [SEND]]);
  });

  await match("a server that says both have joined", ["rock", "paper"], [0n, 0n, 0n], async () => {
    await ann.choose("pay");
    await ann.stage("alone");
    const truth = ann.heard.findLast((it) => it.type === "match");
    const ending = { verdict: "first", reason: "resigned", openings: [null, null] };
    ann.tell({ ...truth, joined: [true, true], left_ms: 1000 });
    ann.tell({ ...truth, joined: [true, true], ending });
    for (const type of ["void", "declined"]) ann.tell({ type, id: truth.id });
    const readings = () => ann.asked.filter((it) => it === "eth_blockNumber").length;
    const enough = readings() + 8;
    const { bout } = await ann.view(() => readings() > enough);
    assert.equal(bout.phase, "joining");
    await chain.call("evm_increaseTime", 600);
    assert.deepEqual(await both((it) => it.result()), [null, null]);
    assert.deepEqual([openings(ann), ann.prompts()], [[], [SEND]]);
  });

  await match("a join that is reorganised away", ["scissors", "paper"], WIN, async () => {
    await ann.choose("pay");
    await ann.stage("alone");
    mining = false;
    await bob.choose("pay");
    await both((it) => it.stage("confirming"));
    const { blockNumber } = await chain.call("eth_getTransactionReceipt", bob.transactions.pop());
    await chain.call(
      "anvil_reorg",
      Number(await chain.call("eth_blockNumber")) - Number(blockNumber) + 1,
      [],
    );
    await chain.call("anvil_mine", 5);
    await Promise.all([ann.stage("alone"), bob.stage("unpaid")]);
    assert.deepEqual([ann, bob].flatMap(openings), []);
    mining = true;
    await bob.choose("pay");
    assert.deepEqual(await both((it) => it.result()), ["won", "lost"]);
  });

  await match(
    "a server that withholds the winning opening",
    ["rock", "scissors"],
    WIN,
    async () => {
      ann.deaf = (message) => message.type === "reveal";
      await both((it) => it.choose("pay"));
      assert.deepEqual(await both((it) => it.result()), ["won", "lost"]);
      assert.deepEqual([openings(ann).length, ann.prompts()], [1, [SEND, SEND]]);
    },
  );

  await match("a server that dies", ["paper", "rock"], WIN, async () => {
    await ann.choose("pay");
    await server.stop();
    await bob.choose("pay");
    assert.deepEqual(await both((it) => it.result()), ["won", "lost"]);
    await ann.choose("withdraw");
    await ann.view((it) => it.stakes.credit === "0");
  });

  const ledgers = await both(async (it) => JSON.parse(await it.stored("saves/arena-stakes.json")));
  const nonces = ledgers.flatMap(({ data }) => data.stakes.map((it) => it.opening.nonce));
  const log = server.log.join("\n");
  assert(nonces.length === 12 && log.includes("sent a transaction"));
  for (const secret of [chain.keys[8], ...nonces]) assert(!log.includes(secret.slice(2)));
  assert.deepEqual([...ann.errors, ...bob.errors], []);
});
