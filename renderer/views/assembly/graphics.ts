/** Whether 3D is drawn by a graphics card, by the processor, or not at all. */
export type Graphics = 'hardware' | 'software' | 'none';

let known: Graphics | undefined;

function probe(): Graphics {
  const context = document.createElement('canvas').getContext('webgl2');
  if (!context) return 'none';
  const info = context.getExtension('WEBGL_debug_renderer_info');
  const renderer = String(context.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? context.RENDERER));
  context.getExtension('WEBGL_lose_context')?.loseContext();
  return /swiftshader|llvmpipe|software|basic render/i.test(renderer) ? 'software' : 'hardware';
}

export function graphics(): Graphics {
  return (known ??= probe());
}
