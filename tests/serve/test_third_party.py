"""The official filesystem and git servers, found by the default router through the gateway."""

import os
import shutil
import subprocess
import sysconfig

import pytest
from mcp import StdioServerParameters

FILES = shutil.which("mcp-server-filesystem")
GIT = shutil.which("mcp-server-git", path=sysconfig.get_path("scripts"))


@pytest.mark.anyio
@pytest.mark.skipif(
    not (FILES and GIT),
    reason="needs mcp-server-filesystem on PATH (npm: @modelcontextprotocol/server-filesystem), "
    "and mcp-server-git from the dev group",
)
async def test_korean_and_german_requests_reach_real_servers(
    tmp_path, config, connect, serve_command
):
    folder = tmp_path / "project"
    folder.mkdir()
    (folder / "메모.txt").write_text("우유 사기", encoding="utf-8")
    git = ["git", "-C", folder, "-c", "user.name=Test", "-c", "user.email=test@example.com"]
    for step in (["init", "-q"], ["add", "."], ["commit", "-qm", "Erste Notiz"]):
        subprocess.run([*git, *step], check=True)
    servers = {
        "files": {"command": FILES, "args": [str(folder)]},
        "git": {"command": GIT, "args": ["--repository", str(folder)]},
        "broken": {"command": "no-such-server"},
    }
    command, *args = [*serve_command, str(config(servers))]
    gateway = StdioServerParameters(command=command, args=args, env=dict(os.environ))
    async with connect(gateway) as agent:
        assert list((await agent.search("anything"))["unavailable"]) == ["broken"]

        found = await agent.found("메모.txt 파일의 내용을 읽어 줘")
        note = str(folder / "메모.txt")
        assert await agent.text(found["read_text_file"], "read_text_file", path=note) == "우유 사기"

        found = await agent.found("Zeig mir den Verlauf der letzten Commits")
        assert "Erste Notiz" in await agent.text(found["git_log"], "git_log", repo_path=str(folder))

        found = await agent.found("Lege einen neuen Ordner an")
        await agent.call(found["create_directory"], "create_directory", path=str(folder / "neu"))
        assert (folder / "neu").is_dir()

        assert "Blocked" in await agent.text("destructive", "write_file", path=note, content="")
    assert (folder / "메모.txt").read_text(encoding="utf-8") == "우유 사기"
